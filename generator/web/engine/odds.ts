// The odds that widgets show beside a table's rows.
import { distribution } from "./distribution";
import type { Table } from "./program";
import { rangeColumn, rowForTotal } from "./rows";
import type { Run } from "./run";
import { own, type Variables } from "./values";

/** The chance of each row on the next roll of the table's dice, given the rows that are drawn. */
export function rowChances(run: Run, table: Table, scope: Variables, modifier: number): number[] {
  const rows = table.rows ?? [];
  if (!table.roll) {
    return rows.map(({ chance }) =>
      chance ? (distribution(run, chance.expr, scope).chances.get(1) ?? 0) : 0,
    );
  }
  const [column, chances] = [rangeColumn(table, scope), rows.map(() => 0)];
  const drawn = new Set(own(run.memory.drawn, table.key));
  const free = (row: number) => !drawn.has(row) && rows[row]?.ranges?.[column]?.length !== 0;
  if (!rows.some((_, row) => free(row))) return chances;
  let sum = 0;
  for (const [total, chance] of distribution(run, table.roll.expr, scope).chances) {
    let row = rowForTotal(table, Math.floor(total) + modifier, column)?.row ?? -1;
    while (row >= 0 && table.duplicates === "next" && !free(row)) row = (row + 1) % rows.length;
    if (row < 0 || !free(row)) continue;
    chances[row] = (chances[row] ?? 0) + chance;
    sum += chance;
  }
  return chances.map((chance) => (sum ? chance / sum : 0));
}
