// Finds the row and column of a table for a value.
import { choiceIndex } from "./inputs";
import { signed, tidy } from "./operators";
import type { Cell, Span, Table } from "./program";
import { plus } from "./text";
import { numberIn, own, refuse, same, type Value, type Variables, wordsOf } from "./values";

export interface Found {
  row: number;
  /** The value lies past the first or last row. */
  past?: number;
}

const within = (spans: Span[] | undefined, total: number) =>
  spans?.some(([low, high]) => (low ?? total) <= total && total <= (high ?? total)) ?? false;

/** Which column of ranges the inputs choose. */
export function rangeColumn(table: Table, scope: Variables): number {
  const input = table.inputs?.find(({ id }) => id === table.rangesBy);
  if (!input) return 0;
  const value = own(scope, input.id) ?? null;
  const index = choiceIndex(input, value);
  if (index < 0) refuse("no-ranges", table.name, wordsOf(value));
  // A choice that a later book added to a kind uses the first column.
  return index < (table.rows?.[0]?.ranges?.length ?? 0) ? index : 0;
}

export function rowForTotal(table: Table, total: number, column: number): Found | undefined {
  const rows = table.rows ?? [];
  // Rows with their own chances count from 1, for a call that brings its own dice.
  if (rows[0]?.chance) return { row: Math.max(0, Math.min(total, rows.length) - 1) };
  const row = rows.findIndex(({ ranges }) => within(ranges?.[column], total));
  if (row >= 0) return { row };
  let [first, last] = [
    { row: -1, at: Infinity },
    { row: -1, at: -Infinity },
  ];
  rows.forEach(({ ranges }, index) => {
    for (const [low, high] of ranges?.[column] ?? []) {
      if ((low ?? -Infinity) < first.at) first = { row: index, at: low ?? -Infinity };
      if ((high ?? Infinity) > last.at) last = { row: index, at: high ?? Infinity };
    }
  });
  const end = total < first.at ? first : total > last.at ? last : undefined;
  return end && end.row >= 0 ? { row: end.row, past: total - end.at } : undefined;
}

const wholeIn = (value: Value) => {
  const found = numberIn(value);
  return found === undefined ? (value === null ? 0 : undefined) : Math.floor(found);
};

export function rowFor(table: Table, value: Value, column: number): Found {
  const named =
    typeof value === "number"
      ? -1
      : (table.rows ?? []).findIndex(({ label }) => same(value, label));
  const total = wholeIn(value);
  const found =
    named >= 0 ? { row: named } : total === undefined ? total : rowForTotal(table, total, column);
  if (!found) refuse("no-row", table.name, wordsOf(value));
  return found;
}

export function columnFor(table: Table, value: Value): number {
  const columns = table.columns ?? [];
  const total = wholeIn(value);
  let index = columns.findIndex(({ label }) => same(value, label));
  if (index < 0 && total !== undefined)
    index = columns.findIndex(({ spans }) => within(spans, total));
  if (index < 0) refuse("no-column", table.name, wordsOf(value));
  return index;
}

/** A last row's cell, with what `steps` more of the "each … above" line add to it. */
export function grown(cell: Cell, growth: Cell | undefined, steps: number): Cell {
  const { text, value } = cell;
  if (typeof growth?.value !== "number" || !growth.value || value === undefined) return cell;
  const more = growth.value * steps;
  const [head, ...rest] = text;
  if (typeof value === "number" && typeof head === "string") {
    const sum = tidy(value + more);
    const digits = head.startsWith("+") ? signed(sum) : String(sum);
    return { text: [head.replace(/^[-+−–]?[\d.,/]+/, digits), ...rest], value: sum };
  }
  if (typeof head !== "object" || head.type !== "die") return cell;
  const source = head.source.replace(/(?:[-+]\d+)?$/, (bonus) => signed(+bonus + more));
  const expr = plus(value, more);
  return { text: [{ ...head, source, expr }, ...rest], value: expr };
}
