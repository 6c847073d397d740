import { expect, test } from "vitest";
import type { Result } from "../engine/roll";
import type { Store } from "./contents";
import { History } from "./history";
import { readMemory, remember } from "./memory";
import { readSheets } from "./sheets";
import { fresh, hero } from "./testing";

function journey(days: number) {
  const store: Store = Object.assign(fresh(), { watch() {} });
  const history = new History(store, "b/procedure/journey");
  for (let day = 1; day <= days; day++) {
    const memory = { drawn: {}, kept: { "b/day": day } };
    const result = { text: "", value: hero("", day).card, memory } as unknown as Result;
    history.add(`day ${day}`, result, { seed: "", typed: {}, memory });
    remember(store, memory);
  }
  const state = () => [readSheets(store).map(({ id }) => id), readMemory(store).kept["b/day"]];
  return { store, history, state };
}

test("undoing a result brings back the card and the tracker before it", () => {
  const { history, state } = journey(2);
  expect(state()).toEqual([["day 2"], 2]);
  history.undo();
  expect(state()).toEqual([["day 1"], 1]);
  history.undo();
  expect(state()).toEqual([[], null]);
});

test("a card that an import brought, saved, is not doubled", () => {
  const { store, history, state } = journey(2);
  store.write("cards", [...readSheets(store), hero("day 1", 1)]);
  history.undo();
  expect(state()).toEqual([["day 1"], 1]);
});

test("thirty results are kept", () => expect(journey(33).history.all[0]?.id).toBe("day 4"));
