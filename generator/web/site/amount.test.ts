import { expect, test } from "vitest";
import { amount } from "./amount";

test.each([
  ["0,5", "en", 0.5],
  ["0,500", "en", 0.5],
  ["1,000.5", "en", 1000.5],
  ["1.000", "en", 1],
  ["1.000", "de", 1000],
  ["1,000", "de", 1],
  ["0.5", "de", 0.5],
  ["1 000", "fr", 1000],
  ["−1/2", "en", -0.5],
  ["d12", "en", 6.5],
  ["2d6 - 1", "en", 6],
  ["d66", "en", 38.5],
])("%s in %s is %d", (typed, language, number) => expect(amount(typed, language)).toBe(number));

test.each(["", "lots", "5k", "1,2,3", "1/0", "1 1/2", "0x10"])("%j is no amount", (typed) =>
  expect(amount(typed, "en")).toBeNaN(),
);
