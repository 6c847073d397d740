// Odds that follow a reader's inputs. Python works out all others, and tests compare the two.
import { toNumber } from "./conversions";
import { tidy } from "./operators";
import type { Expr } from "./program";
import type { Run } from "./run";
import { EveryWay, seeded } from "./source";
import type { Variables } from "./values";

export const MOST_WAYS = 250_000;
const SAMPLES = 20_000;
const FEWEST_SAMPLES = 200;

export interface Distribution<T = number> {
  /** The chance of each value; yes is 1 and no is 0. */
  chances: Map<T, number>;
  /** False if there were too many ways to count, so that it was rolled many times. */
  exact: boolean;
}

export const add = <T>(chances: Map<T, number>, value: T, chance: number) =>
  chances.set(value, (chances.get(value) ?? 0) + chance);

/** Runs `trial` for every way that the dice can fall. Pauses now and then, to keep a page alive. */
export function* tally<T>(from: Run, trial: (run: Run) => T): Generator<void, Distribution<T>> {
  const [source, chances] = [new EveryWay(), new Map<T, number>()];
  try {
    for (let ways = 1, counted = 0; ways <= MOST_WAYS; ways++) {
      add(chances, trial(from.fork(source)), source.chance);
      counted += source.chance;
      if (!source.next()) return { chances, exact: true };
      yield;
      // At this pace, the ways would not come to an end in time.
      if (ways === 5000 && counted < 1e-4) break;
    }
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  return yield* estimate(from, trial);
}

/** Runs `trial` many times, or fewer where each is a lot of work. */
export function* estimate<T>(from: Run, trial: (run: Run) => T): Generator<void, Distribution<T>> {
  const [dice, chances] = [seeded("estimate"), new Map<T, number>()];
  let [samples, work] = [0, 0];
  while (samples < (work < 2 * MOST_WAYS ? SAMPLES : FEWEST_SAMPLES)) {
    const run = from.fork(dice);
    add(chances, trial(run), 1);
    work += run.work;
    if (++samples % 500 === 0 || run.work > 100) yield;
  }
  for (const [value, count] of chances) chances.set(value, count / samples);
  return { chances, exact: false };
}

export function finish<T>(work: Generator<void, T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Of an expression that gives a number. It rolls none of the dice of `from`. */
export function distribution(from: Run, expr: Expr, scope: Variables = {}): Distribution {
  const of = (part: Expr = 0) => distribution(from, part, scope);
  let found: Distribution | undefined;
  if (typeof expr === "object" && (expr.op === "+" || expr.op === "-")) {
    const [left, right] = expr.args;
    found = convolve(of(left), of(right), expr.op === "+" ? 1 : -1);
  } else if (typeof expr === "object" && expr.op === "dice" && !expr.keep) {
    const { count, sides } = expr;
    if (typeof count === "number" && typeof sides === "number" && count > 1) {
      const one = of({ ...expr, count: 1 });
      found = one;
      for (let left = count - 1; left > 0 && found; left--) found = convolve(found, one, 1);
    }
  }
  return found ?? finish(tally(from, (run) => toNumber(run.value(expr, scope), run)));
}

function convolve(left: Distribution, right: Distribution, sign: number): Distribution | undefined {
  if (left.chances.size * right.chances.size > MOST_WAYS / 5) return;
  const chances = new Map<number, number>();
  for (const [a, p] of left.chances)
    for (const [b, q] of right.chances) add(chances, tidy(a + sign * b), p * q);
  return { chances, exact: left.exact && right.exact };
}
