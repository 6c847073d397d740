// Which row a roll on a table comes to, given those that are drawn already.
import { toNumber } from "./conversions";
import { plainSides } from "./dice";
import type { Expr, Table } from "./program";
import { type Found, rowFor, rowForTotal } from "./rows";
import type { Run, Trace } from "./run";
import { own, type Variables } from "./values";

/** After this many duplicates in a row, one of the rows that are left is drawn directly. */
const HONEST_REROLLS = 12;
const MOST_LISTED_SIDES = 100;

export type RowTrace = Extract<Trace, { what: "row" }>;

export interface Drawing {
  /** Which column of ranges counts. */
  ranges: number;
  modifier: number;
  duplicates?: string;
  /** The dice, and the names that they can use. */
  roll: [Expr, Variables];
  /** A row that is named by its number is included, drawn or not. */
  named: boolean;
}

interface Landing {
  total: number;
  found: Found;
  chance: number;
}

/** Gives a function that draws one row after another, or nothing once none is left. */
export function drawer(run: Run, table: Table, drawing: Drawing) {
  const { rows = [], deck, key } = table;
  const { ranges, modifier, duplicates = "allow", roll, named } = drawing;
  const seen = new Set<number>();
  const unique = duplicates !== "allow" && !rows.some(({ once }) => once);
  let landings: Landing[] | undefined;

  const taken = (row: number) =>
    (deck ?? rows[row]?.once) ? own(run.memory.drawn, key)?.includes(row) : unique && seen.has(row);
  const free = (row: number) => !taken(row) && rows[row]?.ranges?.[ranges]?.length !== 0;

  const find = (record: RowTrace, total?: number): Found | undefined => {
    if (!rows.some((_, row) => free(row))) return;
    for (let tries = 0; tries < HONEST_REROLLS; tries++) {
      run.spend(rows.length >> 5);
      const rolled = (tries ? undefined : total) ?? run.value(...roll);
      record.total =
        table.lookup && !modifier ? rolled : Math.floor(toNumber(rolled, run)) + modifier;
      const found = rowFor(table, record.total, ranges);
      let { row } = found;
      if (named || !taken(row)) return found;
      if (duplicates === "next") {
        record.note = "next-row";
        while (!free(row)) row = (row + 1) % rows.length;
        return { row };
      }
      run.trace?.push({ ...record, row, children: undefined, note: "duplicate" });
    }
    // Rerolling until a free row comes up has the same odds as this one step.
    const left = (landings ??= everyTotal(run, table, drawing)).filter(
      ({ found }) => !taken(found.row),
    );
    run.spend(landings.length >> 3);
    const drawn = left[0] && left[run.source.pick(left.map(({ chance }) => chance))];
    record.total = drawn?.total ?? null;
    return drawn?.found;
  };

  return (record: RowTrace, total?: number) => {
    const found = find(record, total);
    if (found) seen.add(found.row);
    return found;
  };
}

function everyTotal(run: Run, table: Table, { ranges, modifier, roll }: Drawing): Landing[] {
  const sides = plainSides(roll[0]);
  // A die made for weights can have too many sides to go through, so a row's span counts as one.
  if (sides > MOST_LISTED_SIDES && roll[0] === table.roll?.expr && !modifier)
    return (table.rows ?? []).flatMap((each, row) =>
      (each.ranges?.[ranges] ?? []).flatMap(([low, high]) => {
        const total = Math.max(1, low ?? 1);
        const chance = Math.min(sides, high ?? sides) - total + 1;
        return chance > 0 ? { total, found: { row }, chance } : [];
      }),
    );
  const chances = sides
    ? Array.from({ length: sides }, (_, side) => [side + 1, 1 / sides] as const)
    : [...run.counting.chances(run, ...roll)];
  return chances.flatMap(([value, chance]) => {
    const total = Math.floor(value) + modifier;
    const found = rowForTotal(table, total, ranges);
    return found ? { total, found, chance } : [];
  });
}
