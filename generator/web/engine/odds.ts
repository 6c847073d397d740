// The odds that widgets show: of a table's rows, and of a procedure's success.
import { distribution, type Distribution, tally } from "./distribution";
import { bindInputs } from "./inputs";
import { Frame } from "./procedures";
import type { Procedure, Program, Table } from "./program";
import { rangeColumn, rowForTotal } from "./rows";
import { type Memory, Run } from "./run";
import { seeded } from "./source";
import { holds, own, type Variables } from "./values";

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

/** The distribution of the procedure's `success` step: `chances.get(1)` is its chance. */
export function successChance(
  program: Program,
  node: Procedure,
  inputs: Variables,
  memory: Memory,
): Generator<void, Distribution> {
  const [name = "", count] = node.success ?? [];
  const steps = (node.steps ?? []).slice(0, count);
  return tally(program, (run) => {
    Object.assign(run.memory.drawn, memory.drawn);
    Object.assign(run.memory.kept, memory.kept);
    const frame = new Frame(run, bindInputs(run, node, inputs), false);
    frame.steps(steps);
    return Number(holds(own(frame.scope, name) ?? null));
  });
}
