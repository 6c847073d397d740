import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { expect, test } from "vitest";
import { hash } from "./hash";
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

test.each([1, 2, 6, 100, 3e9, 2 ** 32, 2 ** 32 + 1, 1e10, 2 ** 48, 2 ** 53 - 1])(
  "a seed gives the faces of a d%d that shared links rest on",
  (sides) => {
    const random = xoroshiro128plusFromState([1, 2, 3, 4].map((salt) => hash("7", salt) | 0));
    const faces = Array.from({ length: 2000 }, () => uniformInt(random, 1, sides));
    expect(seeded("7").roll(2000, sides)).toEqual(faces);
  },
);
