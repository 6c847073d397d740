import { expect, test } from "vitest";
import { addressOf, joinLogs } from "./log";

const roll = (time: number, url?: string) => ({ name: "d6", text: "4", time, url });

test.each([
  ["https://example.org/b/table/t/#seed=a/b/c/", "/", "b/table/t", "#seed=a/b/c/"],
  ["https://example.org/a/rules/b/table/t.html", "/a/rules/", "b/table/t", ""],
  ["file:///a/book.html/b/table/%C3%A9.html#v=1", "/a/book.html/", "b/table/é", "#v=1"],
  ["file:///a/b/table/index/index.html", "/a/", "b/table/index", ""],
])("the parts of %s", (url, path, key, fragment) =>
  expect(addressOf(roll(0, url))).toEqual({ path, key, fragment }),
);

test.each(["", "javascript:alert(1)", "https://example.org/b/table/%/"])("%j is none", (url) =>
  expect(addressOf(roll(0, url))).toBeNull(),
);

test("joined logs hold the latest hundred rolls, each once", () => {
  const rolls = Array.from({ length: 120 }, (_, time) => roll(time));
  expect(joinLogs(rolls.slice(0, 80), rolls.slice(40))).toEqual(rolls.slice(20).reverse());
});
