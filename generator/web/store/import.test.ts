import { expect, test } from "vitest";
import type { Area } from "./area";
import type { Played } from "./contents";
import { exportPlay, ownPlay } from "./export";
import { importPlay, incomingOf, readExport } from "./import";
import { readItems } from "./items";
import { needsBackup } from "./merge";
import { fresh, hero } from "./testing";
import * as untrusted from "./untrusted";
import { undo } from "./undo";

const SITE = { name: "Site", edition: "player", books: { b: "Book" } } as const;
const JOURNEY = "results:b/procedure/journey";
const memory = { drawn: {}, kept: {} };
const played = (id: string): Played => ({
  id,
  ask: { seed: "1", typed: {}, memory },
  is: "",
  before: memory,
});

const file = (from: Area) => JSON.stringify(exportPlay(from, SITE));
const load = (to: Area, json: string, chosen?: string[]) =>
  importPlay(to, incomingOf(to, readExport(json)), "", chosen);
const healths = (area: Area) => area.read("cards", []).map(({ card }) => card.steps.health);

function withHero(health: number, area = fresh()): Area {
  area.write("cards", [hero("Mara", health)]);
  return area;
}

test("a file holds all play, in its order, and nothing else", () => {
  const [phone, laptop] = [fresh(), fresh()];
  const play = {
    cards: [hero("day", 2, { turns: { 0: 3 } }), hero("Mara", 9)],
    [JOURNEY]: [played("day")],
    acting: "Mara.0",
    memory: { drawn: { "b/table/omens": [2] }, kept: { "b/left": 3 } },
    screen: { pins: [{ key: "b/table/omens", note: "Soon" }], notes: "Tower" },
    "story:b/~kind/scene": [{ key: "b/scene/gate", name: "Gate" }],
    log: [{ name: "d6", text: "4", time: 5 }],
  };
  for (const [name, value] of Object.entries(play)) phone.write(name as never, value as never);
  phone.write("colours", "dark");
  load(laptop, file(phone));
  for (const [name, value] of Object.entries(play))
    expect(laptop.read(name as never)).toEqual(value);
  expect(laptop.read("colours")).toBeUndefined();
});

test("an older file changes nothing unless the reader chooses it", () => {
  const phone = withHero(9);
  const older = file(phone);
  expect(load(withHero(8, phone), older)).toMatchObject({ added: [], kept: ["card:Mara"] });
  file(phone);
  expect(load(phone, older).kept).toEqual(["card:Mara"]);
  expect(healths(phone)).toEqual([8]);
  load(phone, older, ["card:Mara"]);
  expect(healths(phone)).toEqual([9]);
});

test("play goes to and fro, also back to a value that it once had", () => {
  let [from, to] = [withHero(9), fresh()];
  load(to, file(from));
  for (const health of [8, 9, 8]) {
    [from, to] = [withHero(health, to), from];
    expect(load(to, file(from))).toMatchObject({ updated: ["card:Mara"], kept: [] });
    expect(healths(to)).toEqual([health]);
  }
});

test.each([false, true])("a card changed on both sides stays (backed up: %s)", (backedUp) => {
  const [phone, laptop] = [withHero(9), fresh()];
  load(laptop, file(phone));
  withHero(5, laptop);
  if (backedUp) file(laptop);
  expect(load(laptop, file(withHero(7, phone))).kept).toEqual(["card:Mara"]);
  expect(healths(laptop)).toEqual([5]);
});

test("notes from two devices are joined, but an older file brings no deleted line back", () => {
  const [phone, laptop] = [fresh(), fresh()];
  phone.write("screen", { pins: [], notes: "dead" });
  laptop.write("screen", { pins: [], notes: "not dead" });
  const sent = file(phone);
  load(laptop, sent);
  expect(laptop.read("screen")?.notes).toBe("not dead\ndead");
  laptop.write("screen", { pins: [], notes: "not dead" });
  expect(load(laptop, sent).kept).toEqual(["notes"]);
  expect(laptop.read("screen")?.notes).toBe("not dead");
});

test("a procedure has one current card, whichever side's it is", () => {
  const [phone, laptop] = [fresh(), fresh()];
  for (const [area, id, day] of [
    [phone, "a", 1],
    [laptop, "b", 2],
  ] as const) {
    area.write(JOURNEY, [played(id)]);
    area.write("cards", [hero(id, day, {})]);
  }
  load(laptop, file(phone));
  expect(healths(laptop)).toEqual([2]);
  load(laptop, file(phone), [JOURNEY]);
  expect(healths(laptop)).toEqual([1]);
});

test("a current card that was saved elsewhere keeps what happened to it here", () => {
  const [phone, laptop] = [fresh(), fresh()];
  phone.write(JOURNEY, [played("a")]);
  phone.write("cards", [hero("a", 9, {})]);
  load(laptop, file(phone));
  laptop.write("cards", [hero("a", 4, {})]);
  phone.write("cards", [hero("a", 9)]);
  expect(load(laptop, file(phone)).kept).toContain("card:a");
  expect(laptop.read("cards")).toEqual([hero("a", 4)]);
});

test("a card that format 1 imported under a new id is known, and so is each twin", () => {
  const laptop = fresh();
  const { card } = hero("Guard", 5);
  const rebuilt = { card: untrusted.card(card), saved: true, away: false, turns: {}, out: {} };
  laptop.write("cards", [{ id: "new", ...rebuilt }]);
  const cards = ["a", "b"].map((id) => ({ id, card, saved: true }));
  const old = JSON.stringify({ rollbook: "cards", format: 1, cards, memory });
  expect(load(laptop, old)).toMatchObject({ added: ["card:b"], kept: [] });
  laptop.write("cards", [hero("new", 1), hero("b", 2)]);
  expect(load(laptop, old)).toMatchObject({ added: [], kept: ["card:new", "card:b"] });
  expect(healths(laptop)).toEqual([1, 2]);
});

test("an import is undone as a whole, and can be made again", () => {
  const [phone, laptop] = [withHero(9), fresh()];
  load(laptop, file(phone));
  const before = readItems(laptop);
  withHero(3, phone).write("story:b/~kind/scene", [{ key: "b/scene/gate", name: "Gate" }]);
  load(laptop, file(phone));
  undo(laptop, "import");
  expect(readItems(laptop)).toEqual(before);
  expect(load(laptop, file(phone)).updated).toEqual(["card:Mara"]);
});

test("a backup is needed until a file holds all but the log", () => {
  const [phone, laptop] = [fresh(), fresh()];
  phone.write("log", [{ name: "d6", text: "4", time: 5 }]);
  expect(needsBackup(ownPlay(phone))).toBe(false);
  expect(needsBackup(ownPlay(withHero(9, phone)))).toBe(true);
  load(laptop, file(phone));
  expect([phone, laptop].map(ownPlay).map(needsBackup)).toEqual([false, false]);
  expect(needsBackup(ownPlay(withHero(8, phone)))).toBe(true);
});

test.each([
  ["cards", 99, []],
  ["cards", 1, [{ id: "a", card: "text" }]],
  ["owner", 1, { paths: [], names: [], books: [] }],
  ["screen", 1, { pins: [{ key: "a", note: 4 }], notes: "" }],
  ["log", 1, [{ name: "", text: "", time: 1e99 }]],
  [JOURNEY, 1, [{ id: "a" }]],
  ["story:a", 1, "Gate"],
])("a file with %s of format %s as %j is refused", (name, format, value) => {
  const play = { [name]: { format, value } };
  expect(() => readExport(JSON.stringify({ rollbook: "play", format: 2, play: {} }))).not.toThrow();
  expect(() => readExport(JSON.stringify({ rollbook: "play", format: 2, play }))).toThrow();
});
