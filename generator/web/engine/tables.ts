// Rolls on a table: its gate, its repeats, its deck, and the row that comes up.
import { distribution } from "./distribution";
import { evaluate, fill, fillCell, toNumber, whole } from "./expressions";
import { bindInputs } from "./inputs";
import type { Expr, Table } from "./program";
import { columnFor, type Found, grown, rangeColumn, rowFor, rowForTotal } from "./rows";
import type { Run, Trace } from "./run";
import {
  holds,
  own,
  type Part,
  plain,
  type RowValue,
  show,
  type Value,
  type Variables,
} from "./values";

/** After this many duplicates in a row, one of the rows that are left is drawn directly. */
const HONEST_REROLLS = 12;

export interface Overrides {
  /** Other dice than the table's, and the names that they can use. */
  roll?: [Expr, Variables];
  /** The total of the first roll, as read off real dice. */
  total?: number;
  /** Rows to take without rolling. */
  rows?: number[];
}

interface Landing {
  total: number;
  found: Found;
  chance: number;
}

const MOST_LISTED_SIDES = 100;
const plainSides = (expr: Expr) =>
  typeof expr === "object" && expr[0] === "dice" && expr[1] === 1 && !expr[3] ? Number(expr[2]) : 0;

type RowTrace = Extract<Trace, { what: "row" }>;

/** Gives a row, or a list of them if the table is rolled several times. */
export function rollTable(
  run: Run,
  table: Table,
  given: Variables,
  overrides: Overrides = {},
): Value {
  const record: Trace = { what: "table", key: table.key, name: table.name };
  return run.within(record, () => {
    if (table.missing) {
      record.note = "missing";
      const where = fill(run, table.missing, {}).parts;
      return {
        type: "text",
        parts: [{ link: table.key, label: table.name }, " (", ...where, ")"],
        entries: [],
      };
    }
    const roll = new TableRoll(run, table, given, overrides);
    const rows = roll.rows();
    if (roll.empty) record.note = "empty";
    if (!rows) return fill(run, table.otherwise ?? [], roll.scope);
    return roll.many ? rows : (rows[0] ?? null);
  });
}

class TableRoll {
  readonly scope: Variables;
  readonly many: boolean;
  empty = false;
  private readonly column: number;
  private readonly modifier: number;
  private readonly duplicates: string;
  private readonly times: Value;
  private readonly roll: [Expr, Variables];
  private totals?: Landing[];
  private readonly hasOnce: boolean;
  private readonly seen = new Set<number>();

  constructor(
    private readonly run: Run,
    private readonly table: Table,
    given: Variables,
    private readonly overrides: Overrides,
  ) {
    this.scope = bindInputs(run, table, given);
    // An input with the name of a setting is an input.
    const setting = (name: string) =>
      Object.hasOwn(this.scope, name) ? null : (own(given, name) ?? null);
    this.column = rangeColumn(table, this.scope);
    this.modifier = toNumber(run, setting("modifier"));
    this.duplicates = plain(show(setting("duplicates"))) || (table.duplicates ?? "allow");
    this.times = setting("times");
    this.roll = overrides.roll ?? [(table.roll ?? table.lookup)?.[1] ?? 0, this.scope];
    this.hasOnce = table.rows?.some(({ once }) => once) ?? false;
    this.many = this.times !== null || Boolean(table.times ?? table.rows?.[0]?.chance);
  }

  /** Undefined if the table's own chance does not come up. */
  rows(): RowValue[] | undefined {
    const { run, table, scope } = this;
    const { rows, total } = this.overrides;
    if (rows)
      return rows.map((row) => this.result(() => ({ row }), "chosen")).filter((row) => !!row);
    if (table.chance && total === undefined && !holds(evaluate(run, table.chance[1], scope)))
      return;
    const times = run.repeats(
      whole(run, this.times ?? evaluate(run, table.times?.[1] ?? 1, scope)),
    );
    const results: (RowValue | undefined)[] = [];
    for (let time = 0; time < times && !this.empty; time++) {
      if (table.roll ?? table.lookup) {
        results.push(this.result((record) => this.draw(record, time ? undefined : total)));
        continue;
      }
      table.rows?.forEach(({ chance }, row) => {
        if (holds(evaluate(run, chance?.[1] ?? true, scope)))
          results.push(this.result(() => ({ row })));
      });
    }
    return results.filter((row) => !!row);
  }

  private taken(row: number): boolean {
    const { rows = [], deck, key } = this.table;
    if (deck ?? rows[row]?.once) return own(this.run.memory.drawn, key)?.includes(row) ?? false;
    return this.duplicates !== "allow" && this.seen.has(row) && !this.hasOnce;
  }

  private draw(record: RowTrace, total?: number): Found | undefined {
    const { run, table } = this;
    const rows = table.rows ?? [];
    const free = (row: number) =>
      !this.taken(row) && rows[row]?.ranges?.[this.column]?.length !== 0;
    if (!rows.some((_, row) => free(row))) return;
    for (let tries = 0; tries < HONEST_REROLLS; tries++) {
      run.spend(rows.length >> 5);
      const rolled = (tries ? undefined : total) ?? evaluate(run, ...this.roll);
      record.total = table.roll || this.modifier ? whole(run, rolled) + this.modifier : rolled;
      const found = rowFor(table, record.total, this.column);
      // A row that is named by its number is included, drawn or not.
      const named = typeof this.overrides.roll?.[0] === "number";
      if (named || !this.taken(found.row)) return found;
      if (this.duplicates === "next") {
        record.note = "next-row";
        let row = found.row;
        while (!free(row)) row = (row + 1) % rows.length;
        return { row };
      }
      run.trace?.push({ ...record, row: found.row, children: undefined, note: "duplicate" });
    }
    return this.drawDirectly(record);
  }

  /** Rerolling until a free row comes up, with the same odds but in one step. */
  private drawDirectly(record: RowTrace): Found | undefined {
    const { run } = this;
    const free = (this.totals ??= this.everyTotal()).filter(({ found }) => !this.taken(found.row));
    run.spend(this.totals.length >> 3);
    const drawn = free.length ? free[run.source.pick(free.map(({ chance }) => chance))] : undefined;
    record.total = drawn?.total ?? null;
    return drawn?.found;
  }

  private everyTotal(): Landing[] {
    const { run, table, modifier, column } = this;
    const [expr] = this.roll;
    // A die made for weights can have too many sides to go through, so a row's span counts as one.
    const sides = expr === table.roll?.[1] && !modifier ? plainSides(expr) : 0;
    if (sides > MOST_LISTED_SIDES)
      return (table.rows ?? []).flatMap(({ ranges }, row) =>
        (ranges?.[column] ?? []).flatMap(([low, high]) => {
          const total = Math.max(1, low ?? 1);
          const chance = Math.min(sides, high ?? sides) - total + 1;
          return chance > 0 ? [{ total, found: { row }, chance }] : [];
        }),
      );
    return [...distribution(run.program, ...this.roll).chances].flatMap(([value, chance]) => {
      const total = Math.floor(value) + modifier;
      const found = rowForTotal(table, total, column);
      return found ? [{ total, found, chance }] : [];
    });
  }

  private result(find: (record: RowTrace) => Found | undefined, note?: RowTrace["note"]) {
    const { run, table, scope } = this;
    const record: RowTrace = { what: "row", key: table.key, row: -1, total: null, parts: [], note };
    if (this.modifier) record.modifier = this.modifier;
    return run.within(record, (): RowValue | undefined => {
      const found = find(record);
      record.picked = record.children?.length;
      const row = found && table.rows?.[found.row];
      if (!found || !row) {
        record.note = "empty";
        this.empty = true;
        return;
      }
      this.seen.add((record.row = found.row));
      const drawn = own(run.memory.drawn, table.key) ?? [];
      if ((table.deck ?? row.once) && !drawn.includes(found.row))
        run.memory.drawn[table.key] = [...drawn, found.row];
      const past = found.past ?? 0;
      const steps = table.beyond && past > 0 ? Math.ceil(past / table.beyond.each) : 0;
      if (past && !steps) record.note = "past-end";
      if (table.columnBy) record.column = columnFor(table, evaluate(run, table.columnBy[1], scope));

      const value: RowValue = {
        type: "row",
        total: record.total,
        cells: {},
        parts: [],
        entries: [],
      };
      const single = record.column !== undefined || row.cells.length === 1;
      row.cells.forEach((written, index) => {
        if (index !== (record.column ?? index)) return;
        const cell = fillCell(
          run,
          steps ? grown(written, table.beyond?.cells[index], steps) : written,
          scope,
        );
        const { id = "text", label = "" } = table.columns?.[index] ?? {};
        value.cells[id] = cell;
        value.entries.push(...cell.entries);
        if (single) value.cell = cell;
        const lead: Part[] = single ? [] : [`${value.parts.length ? "; " : ""}${label}: `];
        if (single || !/^[-–—]?$/.test(plain(cell.parts))) value.parts.push(...lead, ...cell.parts);
      });
      const plus = fill(run, table.plus ?? [], scope);
      if (plus.parts.length)
        value.parts.push(/^[,.;]/.test(plain(plus.parts)) ? "" : " ", ...plus.parts);
      value.entries.push(...plus.entries);
      record.parts = value.parts;
      return value;
    });
  }
}
