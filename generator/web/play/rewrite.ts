// Changes what a card says.
import { type Card, type CardLine, leadingNumber, own, type Part, plain } from "../engine/values";
import { typedNumber } from "../site/amount";

/** A number also changes the line's step, so that other procedures use it. */
export function rewrite(card: Card, line: CardLine, typed: string, language = "en"): void {
  const [figures = ""] = /^\S+/.exec(typed.trim()) ?? [];
  const number = typedNumber(figures, language) ?? leadingNumber(typed.trim());
  if (line.step && number !== undefined && typeof own(card.steps, line.step) === "number")
    card.steps[line.step] = number;
  line.parts = reworded(line.parts, typed);
}

/** Links and dice whose words are still there stay alive. */
export function reworded(old: Part[], typed: string): Part[] {
  const parts: Part[] = [];
  let rest = typed;
  for (const part of old) {
    const words = typeof part === "string" ? "" : plain([part]);
    const at = words ? rest.indexOf(words) : -1;
    if (at < 0 || ("dice" in Object(part) && /^[-+\d]/.test(rest.slice(at + words.length))))
      continue;
    if (/\w$/.test(rest.slice(0, at))) continue;
    parts.push(rest.slice(0, at), part);
    rest = rest.slice(at + words.length);
  }
  return [...parts, rest];
}
