// Dice that a reader types. Only plain sums, such as 3d6+2-d4: Python has the whole grammar.
import { MOST_DICE, MOST_SIDES } from "./dice";
import type { Expr } from "./program";

const TERM = /^(?:(\d{0,12})d(\d{1,12}|%)|(\d{1,12}))$/;

/** Undefined unless it is a sum with dice in it that can be rolled. */
export function parseSum(typed: string): Expr | undefined {
  const [first = "", ...rest] = typed
    .toLowerCase()
    .replace(/[−–]/g, "-")
    .split(/([-+])/);
  let sum = rest.length <= 200 && /d/i.test(typed) ? term(first) : undefined;
  for (let index = 0; index < rest.length && sum !== undefined; index += 2) {
    const next = term(rest[index + 1] ?? "");
    sum = next === undefined ? next : ["op", rest[index] ?? "+", sum, next];
  }
  return sum;
}

function term(typed: string): Expr | undefined {
  const [, many, size, constant] = TERM.exec(typed.trim()) ?? [];
  if (!size) return constant ? Number(constant) : undefined;
  const [count, sides] = [Number(many || 1), size === "%" ? 100 : Number(size)];
  if (size === "66" || size === "666") return count === 1 ? digits(size.length) : undefined;
  return count > MOST_DICE || sides < 1 || sides > MOST_SIDES ? undefined : ["dice", count, sides];
}

function digits(places: number): Expr {
  const die: Expr = ["dice", 1, 6];
  return places === 1 ? die : ["op", "+", ["op", "*", digits(places - 1), 10], die];
}
