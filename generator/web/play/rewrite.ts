// Changes what a card says.
import {
  type Card,
  type CardLine,
  leadingNumber,
  own,
  type Part,
  plain,
  show,
} from "../engine/values";

/** Changes a step, and the lines that show it. */
export function setStep(card: Card, step: string, value: number | string): void {
  const old = plain(show(own(card.steps, step) ?? null));
  card.steps[step] = value;
  for (const line of card.lines.filter((line) => line.step === step)) {
    const parts = plain(line.parts) === old ? [old] : line.parts;
    line.parts = parts.map((part) => (part === old ? String(value) : part));
  }
}

/** A number also changes the line's step, so that other procedures use it. */
export function rewrite(card: Card, line: CardLine, typed: string): void {
  const number = leadingNumber(typed.trim());
  if (line.step && number !== undefined && typeof own(card.steps, line.step) === "number")
    card.steps[line.step] = number;
  // Links and dice whose words are still there stay alive.
  const parts: Part[] = [];
  let rest = typed;
  for (const part of line.parts) {
    const words = typeof part === "string" ? "" : plain([part]);
    const at = words ? rest.indexOf(words) : -1;
    if (at < 0 || ("dice" in Object(part) && /^[-+\d]/.test(rest.slice(at + words.length))))
      continue;
    if (/\w$/.test(rest.slice(0, at))) continue;
    parts.push(rest.slice(0, at), part);
    rest = rest.slice(at + words.length);
  }
  line.parts = [...parts, rest];
}
