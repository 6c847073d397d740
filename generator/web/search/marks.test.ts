import { expect, test } from "vitest";
import { shortened } from "./marks";
import { bestSentence } from "./sentences";

test("the sentence is the one with most of the words", () => {
  const text = "A rifle. It jams, e.g. in mud.\n\nRoll d6. A rusty rifle\njams at 6m. The end.";
  const terms = ["rifle", "jams"].map((word) => [{ words: [[word]], worth: 1 }]);
  expect(bestSentence(text, "", terms).text).toBe("A rusty rifle jams at 6m.");
  expect(bestSentence(text, "", []).text).toBe("A rifle.");
});

test("a long one starts at a word shortly before the match", () => {
  const text = `${"filler ".repeat(50)}rifle${" filler".repeat(50)}`;
  const cut = shortened(text, (word) => word === "rifle");
  expect(cut).toMatch(/^…(filler ){4,6}rifle filler.*…$/);
  expect(cut.length).toBeLessThan(225);
});
