// What the reader asks of a list, as it stands in the address:
// `q=words&sort=-price&min.price=5&max.price=20&is.hands=One&has.notes=loud&compare=key`.
import { type Column, fold, type Row } from "./rows";

type Test = (row: Row) => boolean;
const collator = new Intl.Collator(undefined, { numeric: true });

/** A bound can be typed as a fraction. */
function bound(typed: string | null): number {
  const [top = "", bottom = "1"] = (typed ?? "").replaceAll(",", "").split("/");
  return parseFloat(top) / parseFloat(bottom);
}

function* columnTests(query: URLSearchParams, { id }: Column, index: number): Iterable<Test> {
  const [least, most] = [bound(query.get(`min.${id}`)), bound(query.get(`max.${id}`))];
  const [ticked, words] = [query.getAll(`is.${id}`), fold(query.get(`has.${id}`) ?? "").trim()];
  // The page rounds values such as a third.
  const margin = 1e-9;
  if (!isNaN(least)) yield (row) => (row.numbers[index] ?? NaN) >= least - margin;
  if (!isNaN(most)) yield (row) => (row.numbers[index] ?? NaN) <= most + margin;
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
  const blank = (row: Row) => (byValue ? isNaN(number(row)) : ["", "-"].includes(text(row)));
  const order = (a: Row, b: Row) =>
    sign * (byValue ? number(a) - number(b) : collator.compare(text(a), text(b)));
  return [...rows.filter((row) => !blank(row)).sort(order), ...rows.filter(blank)];
}

/** The different values in a column, in order. */
export function valuesIn(rows: Row[], index: number): string[] {
  return [...new Set(rows.flatMap((row) => row.values[index] ?? []))].sort(collator.compare);
}
