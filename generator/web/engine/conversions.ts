// How one sort of value is read as another, where the compiler asks for it.
import type { Conversion } from "./program";
import type { Run } from "./run";
import { asList, BLANK, is, leadingNumber, refuse, type Value, wordsOf } from "./values";

/** A row that is just dice is rolled. */
export function toNumber(value: Value, run: Run): number {
  if (typeof value === "number") return value;
  if (typeof value === "boolean") return +value;
  const items = asList(value);
  if (items === value && items.length < 2) return toNumber(items[0] ?? 0, run);
  const amount = is(value, "row") ? value.cell?.value : undefined;
  if (amount !== undefined) return toNumber(run.value(amount, {}), run);
  const words = wordsOf(value);
  const found = BLANK.test(words) ? 0 : items === value ? undefined : leadingNumber(words);
  return found ?? refuse("no-number", words);
}

const toNumbers = (value: Value, run: Run): Value =>
  Array.isArray(value) ? value.map((item) => toNumbers(item, run)) : toNumber(value, run);

export const counted = (items: Value[]) =>
  items.filter((item) => item !== false && item !== null).length;

/** False for no value, an empty list, and a text or row with no words. */
export const isKnown = (value: Value) =>
  is(value, "text") || is(value, "row")
    ? value.parts.some(Boolean)
    : value !== "" && asList(value).length > 0;

export const holds = (value: Value) =>
  Array.isArray(value) ? counted(value) > 0 : !!value && isKnown(value);

export const CONVERSIONS: Record<Conversion, (value: Value, run: Run) => Value> = {
  number: toNumber,
  numbers: toNumbers,
  "yes/no": holds,
  all: (value) => asList(value).every(Boolean),
  list: asList,
};
