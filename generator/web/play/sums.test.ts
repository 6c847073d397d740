import { expect, test } from "vitest";
import { typedSum } from "./sums";

test.each([
  ["28-7", 21],
  [" 28 − 7 + 2 ", 23],
  ["-3-4", -7],
  ["0.1+0.2", 0.3],
  ["1,200-0,5", 1199.5],
  ["", undefined],
  ["28-", undefined],
  ["28 7", undefined],
  ["1.2.3", undefined],
  ["28--7", undefined],
  ["2d6", undefined],
])("%j is %j", (typed, total) => expect(typedSum(typed, "en")).toBe(total));
