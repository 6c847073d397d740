// What a reader means by a number that they type, or by dice typed into a filter.
import type { Expr } from "../engine/program";
import { parseSum } from "../engine/typed";

function mean(expr: Expr | undefined): number {
  if (typeof expr !== "object" || !expr) return Number(expr);
  if (expr.op === "dice") return (Number(expr.count) * (Number(expr.sides) + 1)) / 2;
  const [left = NaN, right = NaN] = "args" in expr ? expr.args.map(mean) : [];
  return expr.op === "*" ? left * right : expr.op === "-" ? left - right : left + right;
}

/** A number and nothing else. Either mark can be the decimal one, but `1,000` depends on the language. */
export function typedNumber(
  typed: string,
  language = document.documentElement.lang || "en",
): number | undefined {
  const text = typed
    .trim()
    .replace(/^[−–]/, "-")
    .replace(/\s(?=\d{3}\b)/g, "");
  const [point, group] = (0.5).toLocaleString(language).includes(",") ? ",." : ".,";
  const grouped = new RegExp(`^[-+]?[1-9]\\d{0,2}([${group}]\\d{3})+([${point}]\\d*)?$`);
  const plain = (grouped.test(text) ? text.replaceAll(group ?? "", "") : text).replace(",", ".");
  return /^[-+]?(\d{1,15}(\.\d*)?|\.\d+)$/.test(plain) ? Number(plain) : undefined;
}

/** Dice, with `d` or the letter of the site's language. */
export const typedDice = (typed: string) =>
  parseSum(typed, globalThis.window?.rollbookSite?.facts.letters);

/** A number, a fraction, or the average of dice. NaN for anything else. */
export function amount(typed: string, language?: string): number {
  const dice = typedDice(typed.replace(/\s(?=\d{3}\b)/g, ""));
  if (dice) return mean(dice);
  const [top = NaN, bottom = 1, ...rest] = typed
    .split("/")
    .map((part) => typedNumber(part, language) ?? NaN);
  // As the build rounds values such as a third.
  return rest.length || !bottom ? NaN : Number((top / bottom).toPrecision(12));
}
