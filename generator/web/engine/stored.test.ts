import { expect, test } from "vitest";
import { Evaluation } from "./evaluate";
import { partOf } from "./fields";
import type { Expr } from "./program";
import { seeded } from "./source";
import { upgraded } from "./stored";
import { type Value, wordsOf } from "./values";

const showing = (...faces: number[]) => new Evaluation(() => undefined, seeded("", faces));

function rolled(old: unknown, ...faces: number[]) {
  const { expr } = upgraded({ dice: "", expr: old });
  return showing(...faces).value(expr as Expr, {});
}

test("stored dice roll as they did", () => {
  expect(rolled(["op", "+", ["dice", 2, 6], -3], 4, 5)).toBe(6);
  expect(rolled(["dice", 3, 6, { keep: ["kh", 2] }], 1, 5, 6)).toBe(11);
  expect(rolled(["dice", 3, 6, { successes: [">=", 5] }], 1, 5, 6)).toBe(2);
  expect(rolled(["dice", 1, 6, { reroll: ["=", 1], once: true }], 1, 1)).toBe(1);
  expect(rolled(["dice", 1, 6, { explode: 9 }], 6, 2)).toBe(8);
});

test("a stored group keeps its formulas, which gain their conversions", () => {
  const pool = ["op", "faces", ["dice", 2, 6]];
  const text = [
    ["link", "a/b/c", "Claw", "", true],
    " ",
    ["if", "", ["op", "in", 1, 2], ["sharp"], ["blunt"]],
    " ",
    ["times", "", ["op", "+", true, ["words", "1"]], ["x"]],
    " ",
    ["roll", "", ["op", "count", ["op", ">", pool, 3]]],
  ];
  const group = upgraded({ type: "group", fields: { note: { text } } }) as Value;
  expect(wordsOf(partOf(showing(2, 4, 6), group, "note"))).toBe("Claw blunt x, x 2");
});

test("it finds cells at any depth, and leaves other lists and new trees alone", () => {
  const cell = { type: "text", parts: [], entries: [], value: ["dice", 1, 4] };
  const steps = { value: ["dice", 1, 4], expr: ["op"], loot: [{ type: "row", cell }] };
  const fresh = upgraded({ steps });
  expect(fresh.steps.loot[0]?.cell.value).toEqual({ op: "dice", count: 1, sides: 4 });
  expect([fresh.steps.value, fresh.steps.expr]).toEqual([["dice", 1, 4], ["op"]]);
  expect(upgraded(fresh)).toEqual(fresh);
});
