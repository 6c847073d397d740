import { expect, test } from "vitest";
import { EveryWay, seeded } from "./source";

test("real dice come first, with 0 for the top of a d10", () => {
  const faces = [0, 3, 5];
  expect(seeded("", faces).roll(2, 10)).toEqual([10, 3]);
  expect(faces).toEqual([5]);
  expect(() => seeded("", [7]).roll(1, 6)).toThrow("refused-face");
});

test("sides with no cut between them are counted as one way", () => {
  const [source, ways] = [new EveryWay(), new Map<string, number>()];
  do ways.set(source.roll(2, 20, {}, [5]).join(), source.chance);
  while (source.next());
  expect(Object.fromEntries(ways)).toEqual({ "5,5": 1 / 16, "5,20": 6 / 16, "20,20": 9 / 16 });
});
