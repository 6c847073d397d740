// What the reader asks of a list, as it stands in the address:
// `q=words&sort=-price&min.price=5&max.price=20&is.hands=One&has.notes=loud&compare=key`.
import { alphabetical } from "../../site/alphabet";
import { amount } from "../../site/amount";
import { site } from "../../site/site";
import { type Column, fold, type Row } from "./rows";

type Test = (row: Row) => boolean;
const compare = alphabetical(site.facts);

const isBlank = (text = "") => ["", "-"].includes(text);

/** The bounds that are neither a number nor dice, and so filter nothing. */
export function unreadable(query: URLSearchParams): string[] {
  const bounds = [...query].filter(([name]) => /^(min|max)\./.test(name));
  return bounds.map(([, typed]) => typed).filter((typed) => isNaN(amount(typed)));
}

function* columnTests(query: URLSearchParams, { id }: Column, index: number): Iterable<Test> {
  const bound = (side: string) => amount(query.get(`${side}.${id}`) ?? "");
  const [least, most] = [bound("min"), bound("max")];
  const [ticked, words] = [query.getAll(`is.${id}`), fold(query.get(`has.${id}`) ?? "").trim()];
  // The page rounds values such as a third.
  const margin = 1e-9;
  if (!isNaN(least)) yield (row) => (row.numbers[index] ?? NaN) >= least - margin;
  // What needs no strength needs less than 20.
  const number = (row: Row) => (isBlank(row.texts[index]) ? 0 : (row.numbers[index] ?? NaN));
  if (!isNaN(most)) yield (row) => number(row) <= most + margin;
  if (ticked.length) yield (row) => ticked.some((value) => row.values[index]?.includes(value));
  if (words) yield (row) => Boolean(row.folded[index]?.includes(words));
}

export function filtered(rows: Row[], columns: Column[], query: URLSearchParams): Row[] {
  const tests = columns.flatMap((column, index) => [...columnTests(query, column, index)]);
  for (const word of fold(query.get("q") ?? "").match(/\S+/g) ?? [])
    tests.push((row) => row.folded.some((text) => text.includes(word)));
  return rows.filter((row) => tests.every((test) => test(row)));
}

/** Rows without a value come last either way. */
export function sorted(rows: Row[], columns: Column[], sort: string): Row[] {
  const index = columns.findIndex(({ id }) => id && id === sort.replace(/^-/, ""));
  if (index < 0) return rows;
  const sign = sort.startsWith("-") ? -1 : 1;
  const number = (row: Row) => row.numbers[index] ?? NaN;
  const text = (row: Row) => row.texts[index] ?? "";
  const byValue = columns[index]?.filter === "range";
  const blank = (row: Row) => (byValue ? isNaN(number(row)) : isBlank(text(row)));
  const order = (a: Row, b: Row) =>
    sign * (byValue ? number(a) - number(b) : compare(text(a), text(b)));
  return [...rows.filter((row) => !blank(row)).sort(order), ...rows.filter(blank)];
}

/** The different values in a column, in order. */
export function valuesIn(rows: Row[], index: number): string[] {
  return [...new Set(rows.flatMap((row) => row.values[index] ?? []))].sort(compare);
}
