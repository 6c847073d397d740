// Operators and functions, on values that are already worked out.
import { COMPARE } from "./dice";
import { asList, holds, plain, Refusal, same, show, type Value } from "./values";

type Operator = (args: Value[], toNumber: (value: Value) => number) => Value;

/** Drops the error of binary fractions, so that 0.1 + 0.2 is 0.3, and the sign of -0. */
function tidy(n: number): number {
  if (Math.abs(n) > 2 ** 53) throw new Refusal("a number has grown too large");
  return (Number.isInteger(n) ? n : Math.round(n * 1e9) / 1e9) + 0;
}

const numeric =
  (work: (...numbers: number[]) => number): Operator =>
  (args, toNumber) =>
    tidy(work(...(args.some(Array.isArray) ? args.flat() : args).map(toNumber)));

/** A list on the left is compared item by item. */
const comparing =
  (test: (a: Value, b: Value, toNumber: (value: Value) => number) => boolean): Operator =>
  ([a = null, b = null], toNumber) =>
    Array.isArray(a) ? a.map((item) => test(item, b, toNumber)) : test(a, b, toNumber);

const ordering = (op: "<" | "<=" | ">" | ">=") =>
  comparing((a, b, toNumber) => COMPARE[op](toNumber(a), toNumber(b)));

export const signed = (n: number) => (n < 0 ? "" : "+") + plain(show(n));

export const OPERATORS: Record<string, Operator> = {
  "+": numeric((a, b) => a + b),
  "-": numeric((a, b) => a - b),
  "*": numeric((a, b) => a * b),
  "/": ([a = null, b = null], toNumber) => {
    const [top, bottom] = [toNumber(a), toNumber(b)];
    if (!bottom) throw new Refusal("nothing can be divided by zero");
    return top / bottom + 0;
  },
  neg: numeric((a) => -a),
  "=": comparing(same),
  "!=": comparing((a, b) => !same(a, b)),
  "<": ordering("<"),
  "<=": ordering("<="),
  ">": ordering(">"),
  ">=": ordering(">="),
  not: ([a = null]) => !holds(a),
  among: ([a = null, b = null]) => asList(b).some((item) => same(a, item)),
  list: (items) => items,
  min: numeric((...all) => (all.length ? Math.min(...all) : 0)),
  max: numeric((...all) => (all.length ? Math.max(...all) : 0)),
  sum: numeric((...all) => all.reduce((a, b) => a + b, 0)),
  floor: numeric((a) => Math.floor(a + 1e-7)),
  ceil: numeric((a) => Math.ceil(a - 1e-7)),
  round: numeric((a) => Math.round(a + 1e-7)),
  abs: numeric(Math.abs),
  count: ([a = null]) => asList(a).filter((item) => item !== false && item !== null).length,
  item: ([a = null, n = null], toNumber) => asList(a)[toNumber(n) - 1] ?? null,
  signed: ([a = null], toNumber) => signed(toNumber(a)),
  known: ([a = null]) => asList(a).length > 0,
};
