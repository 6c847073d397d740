// Rolls one dice term, such as 4d6kh3.
import {
  type Comparison,
  DICE,
  type DiceOptions,
  type Expr,
  type FaceTest,
  SIDES,
} from "./program";
import type { Source } from "./source";
import { refuse } from "./values";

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

const meets = (face: number, { test, mark }: FaceTest) => COMPARE[test](face, mark);

/** The sides of one die with no options, or else 0. */
export const plainSides = (expr?: Expr) =>
  typeof expr === "object" && expr.op === "dice" && expr.count === 1 && Object.keys(expr).length < 4
    ? +expr.sides || 0
    : 0;

export function rollDice(
  source: Source,
  count: number,
  sides: number,
  options: DiceOptions,
  cuts?: number[],
) {
  if (count > DICE) refuse("dice", DICE);
  if (sides > SIDES) refuse("sides", SIDES);
  if (sides < 1) refuse("no-sides");
  const { faces, keep, amount = 0, explode = 0, reroll, once, successes } = options;
  const faceOf = (side: number) => faces?.[side - 1] ?? side;
  const end = source.end?.(ends(sides, options));
  const another = () => faceOf(end ?? source.roll(1, sides, options)[0] ?? 1);
  const top = faces ? Math.max(...faces) : sides;

  const settle = (die: Die, face: number): number => {
    while (reroll && meets(face, reroll)) {
      if ((die.rerolled ??= []).push(face) > 10_000) refuse("rerolls");
      face = another();
      if (once) break;
    }
    return face;
  };
  if (successes) cuts ??= [successes.mark - 1, successes.mark];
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
    const lowFirst = keep === "kh" || keep === "dl";
    const order = (a: Die, b: Die) => (lowFirst ? a.face - b.face : b.face - a.face);
    const dropped = keep[0] === "k" ? Math.max(0, dice.length - amount) : amount;
    // Mostly one die goes, and sorting takes longer than all the rest of the roll.
    if (dropped === 1 && dice[0]) dice.reduce((a, b) => (order(a, b) > 0 ? b : a)).dropped = true;
    else for (const die of [...dice].sort(order).slice(0, dropped)) die.dropped = true;
  }
  let total = 0;
  for (const { face, dropped } of dice) {
    if (!dropped) total += successes ? +meets(face, successes) : face;
  }
  return { dice, total };
}

/** The sides that can give the least or the most. */
function ends(sides: number, { faces, reroll, once, successes }: DiceOptions): number[] {
  const marks = [reroll, successes].flatMap((test) => test?.mark ?? []);
  const near = faces?.map((_, side) => side + 1) ?? marks.flatMap((n) => [n - 1, n, n + 1]);
  const stays = (face: number) => !reroll || once || !meets(face, reroll);
  return [...new Set([1, sides, ...near])].filter(
    (side) => side >= 1 && side <= sides && stays(faces?.[side - 1] ?? side),
  );
}
