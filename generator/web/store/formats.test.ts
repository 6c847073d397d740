import { expect, test } from "vitest";
import { FORMAT, migrated, type Migration } from "./formats";
import { fresh } from "./testing";

const steps: Migration[] = [2, 3].map((to) => (name, value) => `${value}, ${name} ${to}`);

test.each([
  [1, "was, log 2, log 3"],
  [2, "was, log 3"],
  [3, "was"],
  [4, "was"],
])("a value of format %s takes the steps after it", (format, expected) =>
  expect(migrated("log", { format, value: "was" }, steps)).toBe(expected),
);

test("what a later version stored is not written over", () => {
  const area = fresh();
  area.backing.set(`${area.prefix}acting`, JSON.stringify({ format: FORMAT + 1, value: "later" }));
  expect(() => area.write("acting", "now")).toThrow();
  expect(area.read("acting")).toBe("later");
});
