// The engine's front door: one roll, from a seed or real dice, with how it came about.
import { evaluate, fill, toNumber } from "./expressions";
import type { Key, Program, Text } from "./program";
import { type Choice, type Memory, Run, type Trace } from "./run";
import { seeded } from "./source";
import { rollTable } from "./tables";
import { type Card, type Part, plain, Refusal, show, type Value, type Variables } from "./values";

export interface Request {
  seed: string;
  /** Faces read off real dice, used in order before the seed. */
  faces?: number[];
  /** The total of a table's own roll, as read off real dice. */
  total?: number;
  /** Inputs by id, and the settings `times`, `modifier` and `duplicates`. */
  inputs?: Variables;
  /** Rows of a table to take without rolling, by their number from 0. */
  rows?: number[];
  /** Locked and chosen steps of a procedure, by the `slot` of their trace. */
  chosen?: Record<string, Choice>;
  memory?: Partial<Memory>;
}

export interface Result {
  seed: string;
  value: Value;
  parts: Part[];
  /** The whole result as plain text. */
  text: string;
  /** The total of a table's first roll, or of plain dice. */
  total: number | null;
  /** The table's own rows that came up, from 0, and its result column. */
  rows: number[];
  column?: number;
  /** Why there is no result: the deck is `empty`, or `nothing` came up. */
  blank?: "empty" | "nothing";
  trace: Trace[];
  /** The keys of all entries that it yielded. */
  entries: Key[];
  /** The decks and kept inputs after the roll. The request's are left as they were. */
  memory: Memory;
  /** Real faces that were not needed. */
  unused: number[];
  /** About how many dice and steps it took. */
  work: number;
}

/** Rolls a table or procedure by its key, or a text with rolls in it. Throws `Refusal`. */
export function roll(program: Program, target: Key | Text, request: Request): Result {
  const unused = [...(request.faces ?? [])];
  const memory = { drawn: { ...request.memory?.drawn }, kept: { ...request.memory?.kept } };
  const run = new Run(program, seeded(request.seed, unused), memory);
  const trace: Trace[] = (run.trace = []);
  run.chosen = request.chosen ?? {};
  const value = typeof target === "string" ? rollNode(run, target, request) : fill(run, target, {});
  const parts = show(value);
  const text = plain(parts);
  const result: Result = {
    seed: request.seed,
    value,
    parts,
    text,
    total: null,
    rows: [],
    trace,
    entries: [...run.yielded],
    memory,
    unused,
    work: run.work,
  };
  const top = trace.at(-1);
  if (typeof target !== "string") result.total = /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : null;
  for (const record of top?.what === "table" && top.key === target ? (top.children ?? []) : []) {
    if (record.what !== "row" || record.row < 0) continue;
    if (!result.rows.length && typeof record.total === "number") result.total = record.total;
    result.rows.push(record.row);
    result.column = record.column;
  }
  if (!text) result.blank = top && "note" in top && top.note === "empty" ? "empty" : "nothing";
  return result;
}

function rollNode(run: Run, key: Key, { inputs = {}, total, rows }: Request): Value {
  const node = run.node(key);
  if (node.type === "entry") throw new Refusal(`${node.name} cannot be rolled`);
  if (node.type === "procedure") return run.procedure(node, inputs, true);
  const dice = node.roll?.[1];
  // A real d10 shows 0 for 10, and percentile dice 00 for 100.
  const sides =
    typeof dice === "object" && dice[0] === "dice" && dice[1] === 1 ? Number(dice[2]) : 0;
  const read = total === 0 && /^10+$/.test(String(sides)) ? sides : total;
  return rollTable(run, node, inputs, { total: read, rows });
}

/** Rolls a saved card's place in the combat view. Undefined if its procedure has no `turn`. */
export function turnOf(program: Program, card: Card, seed: string): number | undefined {
  const node = program(card.key);
  if (node?.type !== "procedure" || !node.turn) return;
  const run = new Run(program, seeded(seed));
  return toNumber(run, evaluate(run, node.turn[1], card.steps));
}
