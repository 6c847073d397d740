// The odds that widgets show: of a table's rows, and of a procedure's success.
import { distribution } from "./distribution";
import { bindInputs } from "./inputs";
import type { Program, Table } from "./program";
import { rangeColumn, rowForTotal } from "./rows";
import { type Memory, Run } from "./run";
import { seeded } from "./source";
import { own, type Variables } from "./values";

export { successChance } from "./success";

/** The chance of each row on the next roll of the table's dice, given the rows that are drawn. */
export function rowChances(
  program: Program,
  table: Table,
  inputs: Variables,
  modifier: number,
  memory: Memory,
): number[] {
  const scope = bindInputs(new Run(program, seeded(""), memory), table, inputs);
  const rows = table.rows ?? [];
  if (!table.roll) {
    return rows.map(({ chance }) =>
      chance ? (distribution(program, chance[1], scope).chances.get(1) ?? 0) : 0,
    );
  }
  const [column, chances] = [rangeColumn(table, scope), rows.map(() => 0)];
  const drawn = new Set(own(memory.drawn, table.key));
  const free = (row: number) => !drawn.has(row) && rows[row]?.ranges?.[column]?.length !== 0;
  if (!rows.some((_, row) => free(row))) return chances;
  let sum = 0;
  for (const [total, chance] of distribution(program, table.roll[1], scope).chances) {
    let row = rowForTotal(table, Math.floor(total) + modifier, column)?.row ?? -1;
    while (row >= 0 && table.duplicates === "next" && !free(row)) row = (row + 1) % rows.length;
    if (row < 0 || !free(row)) continue;
    chances[row] = (chances[row] ?? 0) + chance;
    sum += chance;
  }
  return chances.map((chance) => (sum ? chance / sum : 0));
}
