import { expect, test } from "vitest";
import { joinNotes } from "./screen";

test.each([
  ["not dead", "dead", "not dead\ndead"],
  ["not dead\ndead", "not dead\nangry", "not dead\ndead\nangry"],
  ["a\nb", "b \r\na", "a\nb"],
  ["a\n\na\n", "b\nb", "a\n\na\nb"],
  ["", "a\n\nb", "a\n\nb"],
  ["a", "", "a"],
])("%j with %j", (own, other, both) => {
  expect(joinNotes(own, other)).toBe(both);
  expect(joinNotes(both, other)).toBe(both);
});
