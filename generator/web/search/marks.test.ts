import { expect, test } from "vitest";
import { excerpt } from "./marks";

test("the excerpt is the paragraph with most of the words", () => {
  const text = "A rifle.\n\nIt jams.\n\nA rusty rifle jams.\n\nThe end.";
  expect(excerpt(text, ["rifle", "jam"])).toBe("A rusty rifle jams.");
  expect(excerpt(text, ["halberd"])).toBe("A rifle.");
});

test("a long one starts at a word shortly before the match", () => {
  const cut = excerpt(`${"filler ".repeat(50)}rifle${" filler".repeat(50)}`, ["rifle"]);
  expect(cut).toMatch(/^…(filler ){4,6}rifle filler.*…$/);
  expect(cut.length).toBeLessThan(155);
});
