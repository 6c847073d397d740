import { expect, test } from "vitest";
import { runOf, setValue } from "../engine/sheets";
import type { Card, CardLine, Part } from "../engine/values";
import { rewrite } from "./rewrite";

const RIFLE = { link: "b/weapon/rifle", label: "Rifle" };

function cardWith(...parts: Part[]): [Card, CardLine] {
  const line = { label: "Load", parts, step: "load" };
  const steps = { load: 12 };
  return [{ type: "card", key: "b/procedure/p", name: "", says: [], lines: [line], steps }, line];
}

test("a step's new value shows in its line, and the words around it stay", () => {
  const [card, line] = cardWith("12", " of 120 kg");
  setValue(
    runOf(() => undefined),
    card,
    "load",
    9,
  );
  expect([card.steps.load, line.parts]).toEqual([9, ["9", " of 120 kg"]]);
});

test.each([
  ["7 kg", 7],
  ["heavy", 12],
])("a line typed as %j leaves its step at %s", (typed, step) => {
  const [card, line] = cardWith("12");
  rewrite(card, line, typed);
  expect([card.steps.load, line.parts]).toEqual([step, [typed]]);
});

test.each([
  ["Old Rifle, jammed", ["Old ", RIFLE, ", jammed"]],
  ["AirRifle", ["AirRifle"]],
  ["Club", ["Club"]],
])("a link lives on in %j only as a word of its own", (typed, parts) => {
  const [card, line] = cardWith(RIFLE);
  rewrite(card, line, typed);
  expect(line.parts).toEqual(parts);
});
