import { expect, test } from "vitest";
import type { Expr, Piece, Text } from "./program";
import { roll } from "./roll";
import { parseSum, sameSum } from "./typed";

const filled = (text: Text) => roll(() => undefined, text, { seed: "" });
const die: Piece = { type: "die", source: "d6", expr: { op: "dice", count: 1, sides: 6 } };
const shown = (expr: Expr): Piece => ({ type: "roll", source: "", expr });

test("a bonus joins the dice before it, and they roll what they then say", () => {
  const [part] = filled([die, " ", shown({ op: "signed", args: [-2] })]).parts;
  expect(part).toMatchObject({ dice: "d6-2" });
  const { expr } = part as { expr: Expr };
  expect(sameSum(parseSum("d6-2") ?? 0, expr)).toBe(true);
  expect(sameSum(parseSum("d6+2") ?? 0, expr)).toBe(false);
});

test("a number with no sign stays apart from dice", () => {
  expect(filled([die, " ", shown(2)]).text).toBe("d6 2");
});

test("what is left out takes the space before it along", () => {
  const never: Piece = { type: "if", source: "", expr: false, body: ["and more"], otherwise: [] };
  expect(filled(["A knife ", never, "."]).text).toBe("A knife.");
});

test("emphasis reaches all that a piece gives, once", () => {
  const body: Text = [{ type: "words", words: "rat", emphasis: ["em", "strong"] }];
  const twice: Piece = { type: "times", source: "", expr: 1, body, emphasis: ["strong"] };
  expect(filled([twice]).parts).toEqual([{ words: "rat", emphasis: ["strong", "em"] }]);
});

test("an operator that is not in the table is refused", () => {
  const odd = { op: "constructor", args: [] } as unknown as Expr;
  expect(() => filled([shown(odd)])).toThrow("refused-unknown");
});
