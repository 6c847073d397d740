// Dice that a reader types. Only plain sums, such as 3d6+2-d4: Python has the whole grammar.
import { DICE, type Expr, SIDES } from "./program";

const TERM = /^(?:(\d{0,12})d(\d{1,12}|%)|(\d{1,12}))$/;

/** Undefined unless it is a sum with dice in it that can be rolled. `letters` also stand for `d`. */
export function parseSum(typed: string, letters = ""): Expr | undefined {
  const plain = typed
    .toLowerCase()
    .replace(/[−–]/g, "-")
    .replace(/[^ -9]/g, (char) => (letters.includes(char) ? "d" : char));
  const [first = "", ...rest] = plain.split(/([-+])/);
  let sum = rest.length <= 200 && plain.includes("d") ? term(first) : undefined;
  for (let index = 0; index < rest.length && sum !== undefined; index += 2) {
    const next = term(rest[index + 1] ?? "");
    sum = next === undefined ? next : { op: rest[index] === "-" ? "-" : "+", args: [sum, next] };
  }
  return sum;
}

/** Whether two trees add up the same terms, as `d6-1` and `d6` plus `-1` do. */
export const sameSum = (one: Expr, other?: Expr) => termsOf(one, 1) === termsOf(other, 1);

function termsOf(expr: Expr | undefined, sign: number): string {
  if (typeof expr === "number") return `${sign * expr};`;
  if (typeof expr !== "object" || (expr?.op !== "+" && expr?.op !== "-"))
    return `${sign}${JSON.stringify(expr)};`;
  const [left, right] = expr.args;
  return termsOf(left, sign) + termsOf(right, expr.op === "-" ? -sign : sign);
}

function term(typed: string): Expr | undefined {
  const [, many, size, constant] = TERM.exec(typed.trim()) ?? [];
  if (!size) return constant ? Number(constant) : undefined;
  const [count, sides] = [Number(many || 1), size === "%" ? 100 : Number(size)];
  if (size === "66" || size === "666") return count === 1 ? digits(size.length) : undefined;
  return count > DICE || sides < 1 || sides > SIDES ? undefined : { op: "dice", count, sides };
}

function digits(places: number): Expr {
  const die: Expr = { op: "dice", count: 1, sides: 6 };
  return places === 1 ? die : { op: "+", args: [{ op: "*", args: [digits(places - 1), 10] }, die] };
}
