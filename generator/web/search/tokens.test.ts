import { expect, test } from "vitest";
import { nearlyStarts, stem, tokens } from "./tokens";

test.each([
  ["Pipe-Rifle 2", ["pipe", "rifle", "2"]],
  ["Épée d’Œuf", ["epee", "d", "oeuf"]],
  ["O'Hara's ドラ", ["oharas", "と", "ら"]],
  ["Straße, Łódź", ["strasse", "lodz"]],
  ["火球 fire", ["火", "球", "fire"]],
  ["?!", []],
])("the words of %s", (text, words) => expect(tokens(text)).toEqual(words));

test.each([
  ["knife", "knives"],
  ["body", "bodies"],
  ["boss", "bosses"],
  ["axe", "axes"],
])("%s and %s have one stem", (one, many) => expect(stem(one)).toBe(stem(many)));

test("other words keep their stems apart", () => expect(stem("boss")).not.toBe(stem("bow")));

test.each(["rifke", "rfle", "riffle", "rilfe"])("%s is one slip from rifle", (typed) => {
  expect(nearlyStarts("rifle", typed, true)).toBe(true);
  expect(nearlyStarts("rifleman", typed)).toBe(true);
  expect(nearlyStarts("rifleman", typed, true)).toBe(false);
});

test("two slips are too many", () => expect(nearlyStarts("rifle", "rofke")).toBe(false));
