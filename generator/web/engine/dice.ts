// Rolls one dice term, such as 4d6kh3.
import type { Comparison, DiceOptions } from "./program";
import type { Source } from "./source";
import { Refusal } from "./values";

export const MOST_DICE = 1000;
export const MOST_SIDES = 1_000_000;

export interface Die {
  /** Its value, with any explosions added. */
  face: number;
  /** Faces that were rerolled before it. */
  rerolled?: number[];
  exploded?: true;
  dropped?: true;
}

export const COMPARE: Record<Comparison, (a: number, b: number) => boolean> = {
  "=": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

export function rollDice(
  source: Source,
  count: number,
  sides: number,
  options: DiceOptions = {},
  cuts?: number[],
) {
  if (count > MOST_DICE) throw new Refusal(`at most ${MOST_DICE} dice can be rolled at once`);
  if (sides > MOST_SIDES) throw new Refusal(`a die can have at most ${MOST_SIDES} sides`);
  if (sides < 1) throw new Refusal("a die needs at least one side");
  const { faces, keep, explode = 0, reroll, once, successes } = options;
  const faceOf = (side: number) => faces?.[side - 1] ?? side;
  const end = source.end?.(ends(sides, options));
  const another = () => faceOf(end ?? source.roll(1, sides, options)[0] ?? 1);
  const top = faces ? Math.max(...faces) : sides;

  const settle = (die: Die, face: number): number => {
    while (reroll && COMPARE[reroll[0]](face, reroll[1])) {
      if ((die.rerolled ??= []).push(face) > 10_000)
        throw new Refusal("a die is rerolled too often");
      face = another();
      if (once) break;
    }
    return face;
  };
  if (successes) cuts ??= [successes[1] - 1, successes[1]];
  const landed = end
    ? Array<number>(Math.max(0, count)).fill(end)
    : source.roll(
        Math.max(0, count),
        sides,
        options,
        (faces ?? reroll ?? explode) ? undefined : cuts,
      );
  const dice = landed.map((side) => {
    const die: Die = { face: 0 };
    let last = (die.face = settle(die, faceOf(side)));
    for (let depth = 0; depth < explode && last === top; depth++) {
      die.face += last = settle(die, another());
      die.exploded = true;
    }
    return die;
  });

  if (keep) {
    const [how, amount] = keep;
    const lowFirst = how === "kh" || how === "dl";
    const ranked = [...dice].sort((a, b) => (lowFirst ? a.face - b.face : b.face - a.face));
    const dropped = how[0] === "k" ? Math.max(0, dice.length - amount) : amount;
    for (const die of ranked.slice(0, dropped)) die.dropped = true;
  }
  let total = 0;
  for (const { face, dropped } of dice) {
    if (!dropped) total += successes ? Number(COMPARE[successes[0]](face, successes[1])) : face;
  }
  return { dice, total };
}

/** The sides that can give the least or the most. */
function ends(sides: number, { faces, reroll, once, successes }: DiceOptions): number[] {
  const marks = [reroll, successes].flatMap((test) => test?.[1] ?? []);
  const near = faces?.map((_, side) => side + 1) ?? marks.flatMap((n) => [n - 1, n, n + 1]);
  const stays = (face: number) => !reroll || once || !COMPARE[reroll[0]](face, reroll[1]);
  return [...new Set([1, sides, ...near])].filter(
    (side) => side >= 1 && side <= sides && stays(faces?.[side - 1] ?? side),
  );
}
