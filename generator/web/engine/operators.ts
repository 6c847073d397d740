// Every operator and function. Their types come from the table in rollbook/lang/operators.py.
import { counted, isKnown } from "./conversions";
import { COMPARE, rollDice } from "./dice";
import {
  type DiceTerm,
  type Expr,
  LARGEST,
  type Numbers,
  type OperatorName,
  type Operators,
} from "./program";
import type { Run } from "./run";
import { flat, refuse, same, show, type Value, type Variables, wordsOf } from "./values";

/** Drops the error of binary fractions, so that 0.1 + 0.2 is 0.3, and the sign of -0. */
export function tidy(n: number): number {
  if (Math.abs(n) > LARGEST) refuse("large");
  const near = Math.round(n) + 0;
  return Math.abs(n - near) < 1e-10 ? near : +n.toPrecision(15);
}

/** Fifteen digits are not enough to tell that two sums of thirds are equal. */
const ordering =
  (op: "<" | "<=" | ">" | ">=") =>
  (a: number, b: number): boolean =>
    COMPARE[op](Math.abs(a - b) < 1e-10 ? b : a, b);

const ofAll =
  (pick: (a: number, b: number) => number) =>
  (...operands: Numbers[]) => {
    const numbers = flat(operands) as number[];
    return numbers.length && tidy(numbers.reduce((a, b) => pick(a, b)));
  };

export const signed = (n: number) => (n < 0 ? "" : "+") + wordsOf(n);

export const OPERATORS: Operators<Value> = {
  not: (a) => !a,
  "=": same,
  "!=": (a, b) => !same(a, b),
  "<": ordering("<"),
  "<=": ordering("<="),
  ">": ordering(">"),
  ">=": ordering(">="),
  among: (some, items) => some.some((one) => items.some((item) => same(one, item))),
  "+": (a, b) => tidy(a + b),
  "-": (a, b) => tidy(a - b),
  "*": (a, b) => tidy(a * b),
  "/": (a, b) => tidy(a / (b || refuse("by-zero"))),
  neg: (a) => 0 - a,
  list: (...items) => items,
  min: ofAll(Math.min),
  max: ofAll(Math.max),
  sum: ofAll((a, b) => a + b),
  floor: Math.floor,
  ceil: (a) => Math.ceil(a) + 0,
  round: (a) => Math.floor(tidy(a + 0.5)),
  abs: Math.abs,
  count: counted,
  item: (items, place) => items[place - 1] ?? null,
  signed,
  shown: (a) => ({ type: "text", parts: show(a), entries: [] }),
  known: isKnown,
};

type Form = (run: Run, scope: Variables, ...args: Expr[]) => Value;

/** Those that decide themselves what is worked out or rolled. */
export const FORMS: Record<Exclude<OperatorName, keyof Operators<Value>>, Form> = {
  if: (run, scope, test, then, otherwise) =>
    run.value(run.value(test, scope) ? then : otherwise, scope),
  or: (run, scope, a, b) => run.value(a, scope) || run.value(b, scope),
  and: (run, scope, a, b) => run.value(a, scope) && run.value(b, scope),

  in(run, scope, a, b) {
    const [ways, of] = [run.whole(a, scope), run.whole(b, scope)];
    if (of < 1) refuse("by-zero");
    if (ways <= 0 || ways >= of) return ways > 0;
    const face = run.source.gate(ways, of);
    const held = face <= ways;
    run.rolled++;
    run.trace?.push({ what: "chance", ways, of, face, held });
    return held;
  },

  /** The steps of a chance of success add `cuts`: the faces after which one counts differently. */
  faces(run, scope, term, ...cuts) {
    const marks = cuts.length ? cuts.map((cut) => run.whole(cut, scope)) : undefined;
    const { dice } = rollTerm(run, term as DiceTerm, scope, marks);
    return dice.flatMap(({ face, dropped }) => (dropped ? [] : face)).sort((a, b) => b - a);
  },

  highest: (run, scope, expr) => run.counting.highest(run, expr, scope),
};

export function rollTerm(run: Run, term: DiceTerm, scope: Variables, cuts?: number[]) {
  const [count, sides] = [run.whole(term.count, scope), run.whole(term.sides, scope)];
  const rolled = rollDice(run.source, count, sides, term, cuts);
  const { dice, total } = rolled;
  run.spend(dice.length);
  run.rolled++;
  run.trace?.push({ what: "dice", sides, fudge: term.fudge, dice, total });
  return rolled;
}
