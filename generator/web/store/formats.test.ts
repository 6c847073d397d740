import { expect, test } from "vitest";
import { FORMAT, migrated, type Migration, versioned } from "./formats";
import { fresh } from "./testing";

const steps: Migration[] = [/log|cards/, /log/].map((names, at) => ({
  names,
  step: (value) => `${value}, then ${at + 2}`,
}));

test.each([
  ["log", 1, "was, then 2, then 3"],
  ["log", 2, "was, then 3"],
  ["log", 3, "was"],
  ["log", 4, "was"],
  ["cards", 1, "was, then 2"],
  ["screen", 1, "was"],
])("%s of format %s takes its own steps after that", (name, format, expected) =>
  expect(migrated(name, { format, value: "was" }, steps)).toBe(expected),
);

test("a value is written with the earliest format that has its shape", () => {
  const formats = ["screen", "cards", "log"].map((name) => versioned(name, "", steps).format);
  expect(formats).toEqual([1, 2, 3]);
});

test("what a later version stored is not written over", () => {
  const area = fresh();
  area.backing.set(`${area.prefix}acting`, JSON.stringify({ format: FORMAT + 1, value: "later" }));
  expect(() => area.write("acting", "now")).toThrow();
  expect(area.read("acting")).toBe("later");
});
