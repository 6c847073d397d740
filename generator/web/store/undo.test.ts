import { expect, test, vi } from "vitest";
import type { Area } from "./area";
import { changeScreen, readScreen } from "./screen";
import { fresh, hero } from "./testing";
import { lastAction, undo, undoable } from "./undo";

const PINS = ["a", "b", "c"].map((key) => ({ key, note: `Note ${key}` }));

function without(...keys: string[]): Area {
  const store = fresh();
  store.write("screen", { pins: PINS, notes: "" });
  for (const gone of keys)
    undoable(store, "screen", gone, () =>
      changeScreen(
        store,
        (screen) => (screen.pins = screen.pins.filter(({ key }) => key !== gone)),
      ),
    );
  return store;
}

test.each(["ab", "ba", "cb", "ac", "bca"])("pins %s come back to their places", (keys) => {
  const store = without(...keys);
  for (const key of [...keys].reverse()) {
    expect(lastAction(store, "screen")?.words).toBe(key);
    undo(store, "screen");
  }
  expect(readScreen(store).pins).toEqual(PINS);
  expect(lastAction(store, "screen")).toBeUndefined();
});

test("a pin that was pinned anew gets its old note too", () => {
  const store = without("a");
  changeScreen(store, ({ pins }) => pins.push({ key: "a", note: "Later" }));
  undo(store, "screen");
  expect(readScreen(store).pins.at(-1)).toEqual({ key: "a", note: "Note a\nLater" });
});

test("one action covers several things, and spares what has changed since", () => {
  const store = fresh();
  store.write("cards", [hero("Mara", 9), hero("Odo", 9)]);
  undoable(store, "fight", "", () => {
    store.write("cards", [hero("Mara", 5), hero("Odo", 5)]);
    store.write("memory", { drawn: {}, kept: { "b/luck": 1 } });
  });
  store.write("cards", [hero("Mara", 5), hero("Odo", 2)]);
  undo(store, "screen");
  expect(store.read("memory")?.kept).toEqual({ "b/luck": 1 });
  undo(store, "fight");
  expect(store.read("cards")).toEqual([hero("Mara", 9), hero("Odo", 2)]);
  expect(store.read("memory")?.kept).toEqual({});
});

test("the offer ends after an hour", () => {
  const store = without("a");
  vi.setSystemTime(Date.now() + 61 * 60_000);
  expect(lastAction(store, "screen")).toBeUndefined();
  vi.useRealTimers();
});
