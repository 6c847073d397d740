// What a reader types into a counter.
import { tidy } from "../engine/operators";
import { typedNumber } from "../site/amount";

/** The total of a number, or of a sum such as `28-7+2`. */
export function typedSum(typed: string, language?: string): number | undefined {
  const terms = typed
    .trim()
    .replace(/([-+−–])\s+/g, "$1")
    .split(/(?=[-+−–])/);
  const total = terms.reduce((sum, term) => sum + (typedNumber(term, language) ?? NaN), 0);
  return Number.isNaN(total) ? undefined : tidy(total);
}

/** A sign that is typed over the whole number goes after it, so that `-7` takes seven off. */
export function keepBeforeSign(box: HTMLInputElement, { data }: InputEvent): void {
  const { value, selectionStart, selectionEnd } = box;
  if (/^[-+−–]$/.test(data ?? "") && !selectionStart && selectionEnd === value.length)
    box.selectionStart = value.length;
}
