// What a reader means by the number or dice typed into a filter.
import type { Expr } from "../engine/program";
import { parseSum } from "../engine/typed";

function mean(expr: Expr | undefined): number {
  if (typeof expr !== "object" || !expr) return Number(expr);
  if (expr.op === "dice") return (Number(expr.count) * (Number(expr.sides) + 1)) / 2;
  const [left = NaN, right = NaN] = "args" in expr ? expr.args.map(mean) : [];
  return expr.op === "*" ? left * right : expr.op === "-" ? left - right : left + right;
}

/** Either mark can be the decimal one. Only `1,000` or `1.000` depends on the language. */
function decimal(typed: string, language: string): number {
  const [point, group] = (0.5).toLocaleString(language).includes(",") ? ",." : ".,";
  const grouped = new RegExp(`^[-+]?[1-9]\\d{0,2}([${group}]\\d{3})+([${point}]\\d*)?$`);
  const plain = (grouped.test(typed) ? typed.replaceAll(group ?? "", "") : typed).replace(",", ".");
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : NaN;
}

/** A number, a fraction, or the average of dice. NaN for anything else. */
export function amount(typed: string, language = document.documentElement.lang || "en"): number {
  const text = typed.replace("−", "-").replace(/\s(?=\d{3}\b)/g, "");
  const dice = parseSum(text);
  if (dice) return mean(dice);
  const [top = NaN, bottom = 1, ...rest] = text
    .split("/")
    .map((part) => decimal(part.trim(), language));
  // As the build rounds values such as a third.
  return rest.length || !bottom ? NaN : Number((top / bottom).toPrecision(12));
}
