import { afterEach, expect, test, vi } from "vitest";
import { eachInSlices, startSlice } from "./time-slices";

afterEach(() => void vi.restoreAllMocks());

test.each([
  { msAnItem: 0, pauses: 0 },
  { msAnItem: 1, pauses: 2 },
])("500 items of $msAnItem ms are done in order, with $pauses pauses", async (given) => {
  const items = Array.from({ length: 500 }, (_, at) => at);
  const done: number[] = [];
  vi.spyOn(performance, "now").mockImplementation(() => done.length * given.msAnItem);
  const pause = vi.spyOn(MessagePort.prototype, "postMessage");
  startSlice();
  await eachInSlices(items, (_, at) => done.push(at));
  expect(done).toEqual(items);
  expect(pause).toHaveBeenCalledTimes(given.pauses);
});
