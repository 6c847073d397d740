// Rolls on a table: its gate, its repeats, and the result that its rows make.
import { toNumber } from "./conversions";
import { type Drawing, drawer, type RowTrace } from "./draws";
import { bindInputs, shareKept } from "./inputs";
import type { Expr, Table } from "./program";
import { columnFor, type Found, grown, rangeColumn } from "./rows";
import type { Run, Trace } from "./run";
import { fill, fillCell } from "./text";
import {
  BLANK,
  type Card,
  own,
  type Part,
  plain,
  type RowValue,
  type Value,
  type Variables,
  wordsOf,
} from "./values";

export interface Overrides {
  /** Other dice than the table's, and the names that they can use. */
  roll?: [Expr, Variables];
  /** The total of the first roll, as read off real dice. */
  total?: number;
  /** Rows to take without rolling. */
  rows?: number[];
}

/** Gives a row, or a list of them if the table is rolled several times. */
export function rollTable(run: Run, table: Table, given: Variables, overrides: Overrides): Value {
  const { key, name, rows = [], columns = [], missing, party } = table;
  const record: Trace = { what: "table", key, name };
  return run.within(record, () => {
    if (missing) {
      record.note = "missing";
      const parts = [{ link: key, label: name }, " (", ...fill(run, missing, {}).parts, ")"];
      return { type: "text", parts, entries: [] };
    }
    const scope = bindInputs(run, table, given);
    shareKept(run, table, scope);
    // An input with the name of a setting is an input.
    const setting = (id: string) => (Object.hasOwn(scope, id) ? null : (own(given, id) ?? null));
    const [times, only] = [setting("times"), setting("column")];
    const dice = (table.roll ?? table.lookup)?.expr;
    const drawing: Drawing = {
      ranges: rangeColumn(table, scope),
      modifier: toNumber(setting("modifier"), run),
      duplicates: wordsOf(setting("duplicates")) || table.duplicates,
      roll: overrides.roll ?? [dice ?? 0, scope],
      named: typeof overrides.roll?.[0] === "number",
    };
    // Each of these is rolled on its own. Undefined stands for the whole row.
    const rolled = !table.separate
      ? [undefined]
      : only === null
        ? [...columns.keys()]
        : [columnFor(table, only)];
    const draws = rolled.map(() => drawer(run, table, drawing));
    const results: RowValue[] = [];

    /** Adds one result, unless no row is left. */
    const take = (find: (record: RowTrace, part: number) => Found | undefined, chosen?: true) => {
      const value: RowValue = { type: "row", total: null, cells: {}, parts: [], entries: [] };
      for (const [part, column] of rolled.entries()) {
        const row: RowTrace = { what: "row", key, row: -1, total: null, parts: [], column };
        if (chosen) row.note = "chosen";
        if (drawing.modifier) row.modifier = drawing.modifier;
        run.within(row, () => {
          const found = find(row, part);
          row.picked = row.children?.length;
          if (!found || !rows[found.row]) return run.short.push(name);
          addCells(run, table, scope, found, row, value, rolled.length > 1);
          if (part === rolled.length - 1) addPlus(run, table, scope, value);
        });
        if (row.row < 0) return (record.note = row.note = "empty");
        if (rolled.length < 2) value.total = row.total;
      }
      if (party) {
        const name = (scope[party] as Card[] | null)?.[results.length]?.name;
        const words = `${name ?? results.length + 1}:`;
        value.parts = [{ words, emphasis: ["strong"] }, " ", ...value.parts];
        value.apart = true;
      }
      results.push(value);
    };

    const { total } = overrides;
    if (overrides.rows) for (const row of overrides.rows) take(() => ({ row }), true);
    else if (table.chance && total === undefined && !run.value(table.chance.expr, scope))
      return fill(run, table.otherwise ?? [], scope);
    else {
      const count =
        times === null ? run.whole(table.times?.expr ?? 1, scope) : toNumber(times, run);
      for (let time = 0, end = run.repeats(count); time < end && !record.note; time++) {
        if ((dice ?? overrides.roll) !== undefined)
          take((row, part) => draws[part]?.(row, time + part ? undefined : total));
        else
          for (const [row, { chance }] of rows.entries())
            if (run.value(chance?.expr ?? true, scope)) take(() => ({ row }));
      }
    }
    return times !== null || (table.times ?? rows[0]?.chance) ? results : (results[0] ?? null);
  });
}

/** With `among`, the row gives one cell, and other rows give the rest. */
function addCells(
  run: Run,
  table: Table,
  scope: Variables,
  { row, past = 0 }: Found,
  record: RowTrace,
  value: RowValue,
  among: boolean,
): void {
  const { key, beyond, columnBy } = table;
  const { cells = [], once } = table.rows?.[(record.row = row)] ?? {};
  const drawn = own(run.memory.drawn, key) ?? [];
  if ((table.deck ?? once) && !drawn.includes(row)) run.memory.drawn[key] = [...drawn, row];
  const steps = beyond && past > 0 ? Math.ceil(past / beyond.each) : 0;
  if (past && !steps) record.note = "past-end";
  if (columnBy) record.column = columnFor(table, run.value(columnBy.expr, scope));
  const single = !among && (record.column !== undefined || cells.length === 1);
  record.parts = value.parts;
  for (const [index, written] of cells.entries()) {
    if (index !== (record.column ?? index)) continue;
    const cell = fillCell(
      run,
      steps ? grown(written, beyond?.cells[index], steps) : written,
      scope,
    );
    const { id = "text", label } = table.columns?.[index] ?? {};
    value.cells[id] = cell;
    if (single) value.cell = cell;
    if (among) record.parts = [`${label}: `, ...cell.parts];
    if (single) append(value, cell);
    else if (!BLANK.test(plain(cell.parts)))
      append(value, cell, `${value.parts.length ? "; " : ""}${label}: `);
  }
}

function addPlus(run: Run, { plus }: Table, scope: Variables, value: RowValue): void {
  const text = plus && fill(run, plus, scope);
  if (text?.parts.length) append(value, text, /^[,.;]/.test(plain(text.parts)) ? "" : " ");
}

function append(value: RowValue, text: Pick<RowValue, "parts" | "entries">, lead?: Part): void {
  if (lead) value.parts.push(lead);
  for (const part of text.parts) value.parts.push(part);
  for (const entry of text.entries) value.entries.push(entry);
}
