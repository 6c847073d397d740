// What a reader types into a counter.
import { tidy } from "../engine/operators";

const TERM = /[-+]?(\d{1,12}(\.\d+)?|\.\d+)/g;

/** The total of a number, or of a sum such as `28-7+2`. */
export function typedSum(typed: string): number | undefined {
  const sum = typed
    .replace(/[−–]/g, "-")
    .replace(/\s*([-+])\s*/g, "$1")
    .trim();
  const terms = sum.match(TERM) ?? [];
  const isSum = terms.join("") === sum && terms.slice(1).every((term) => /^[-+]/.test(term));
  return sum && isSum ? tidy(terms.reduce((total, term) => total + Number(term), 0)) : undefined;
}

/** A sign that is typed over the whole number goes after it, so that `-7` takes seven off. */
export function keepBeforeSign(box: HTMLInputElement, { data }: InputEvent): void {
  const { value, selectionStart, selectionEnd } = box;
  if (/^[-+−–]$/.test(data ?? "") && !selectionStart && selectionEnd === value.length)
    box.selectionStart = value.length;
}
