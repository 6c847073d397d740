import { expect, test } from "vitest";
import { Area } from "./area";
import { pack, unpack } from "./packing";
import { hero, storage } from "./testing";

test.each([
  "[]",
  '[[0], [[1]], {"top": [2], "parts": {}}, "[0]", null, false]',
  '[{"__proto__": {"a": 1}, "constructor": [], "quote": "\\"\\n"}]',
])("%s comes back as it was", (json) => {
  const value = JSON.parse(json);
  expect(JSON.stringify(unpack(JSON.parse(pack(2, value))))).toBe(JSON.stringify(value));
});

test("what is alike is stored once, and read as two things", () => {
  const mail = { name: "Mail of many rings" };
  const text = pack(2, [{ worn: mail }, { worn: { ...mail } }]);
  expect(text.split("many rings")).toHaveLength(2);
  const [one, other] = unpack(JSON.parse(text)) as { worn: object }[];
  expect(one?.worn).not.toBe(other?.worn);
});

test("a tab sees what another wrote, and keeps the cards that it did not change itself", () => {
  const browser = storage();
  const [tab, other] = [new Area(browser, "a", "gm"), new Area(browser, "a", "gm")];
  const mara = hero("Mara", 9);
  tab.write("cards", [mara]);
  mara.card.steps.health = 0;
  const [kept = mara] = tab.read("cards", []);
  expect(() => (kept.card.steps.health = 1)).toThrow();
  tab.write("cards", [kept, hero("Odo", 3)]);
  expect(tab.read("cards", [])[0]).toBe(kept);
  other.write("cards", other.read("cards", []).slice(0, 1));
  expect(tab.read("cards")).toEqual([hero("Mara", 9)]);
  expect(tab.read("cards", [])[0]).toBe(kept);
});
