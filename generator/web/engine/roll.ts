// The engine's front door: one roll, from a seed or real dice, with how it came about.
import { Evaluation, rollOn } from "./evaluate";
import { type DiceTerm, type Key, type Table, TABLE_DEPTH, type Text } from "./program";
import { type Choice, type Memory, type Program, type Run, type Trace } from "./run";
import { seeded } from "./source";
import { fill } from "./text";
import { type Card, type Part, plain, refuse, show, type Value, type Variables } from "./values";

export interface Request {
  seed: string;
  /** Faces read off real dice, used in order before the seed. */
  faces?: number[];
  /** The total of a table's own roll, as read off real dice. */
  total?: number;
  /** Inputs by id, and the settings `times`, `modifier`, `duplicates` and `column`. */
  inputs?: Variables;
  /** Rows of a table to take without rolling, by their number from 0. */
  rows?: number[];
  /** Locked and chosen steps of a procedure, by the `slot` of their trace. */
  chosen?: Record<string, Choice>;
  /** Holds the answers to a procedure's questions: see questions.ts. */
  typed?: Record<string, string>;
  waits?: boolean;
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
  /** The table's own rows that came up, from 0. */
  rows: number[];
  /** For each of those rows, its column, where only one counts. */
  columns: (number | undefined)[];
  /** The names of the tables that gave fewer rows than were asked for. */
  short: string[];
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

const distinct = (all: string[]) => (all[1] ? [...new Set(all)] : all);

/** Rolls a table or procedure by its key, or a text with rolls in it. Throws `Refusal`. */
export function roll(program: Program, target: Key | Text, request: Request): Result {
  const unused = [...(request.faces ?? [])];
  const memory = { drawn: { ...request.memory?.drawn }, kept: { ...request.memory?.kept } };
  const run = new Evaluation(program, seeded(request.seed, unused), memory);
  const trace: Trace[] = (run.trace = []);
  run.chosen = request.chosen ?? {};
  run.typed = request.typed;
  run.waits = request.waits;
  let value: Value;
  try {
    value = typeof target === "string" ? rollNode(run, target, request) : fill(run, target, {});
  } catch (error) {
    // These are what browsers throw when their stack is full.
    if (/^(Range|Internal)Error/.test(String(error))) refuse("deep", TABLE_DEPTH);
    throw error;
  }
  const parts = show(value);
  const text = plain(parts);
  const result: Result = {
    seed: request.seed,
    value,
    parts,
    text,
    total: null,
    rows: [],
    columns: [],
    short: distinct(run.short),
    trace,
    entries: distinct(run.yielded),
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
    result.columns.push(record.column);
  }
  // Columns that are rolled on their own have no one total.
  const differ = result.columns.some((column) => column !== result.columns[0]);
  if (differ && (program(String(target)) as Table).separate) result.total = null;
  if (!text) result.blank = top && "note" in top && top.note === "empty" ? "empty" : "nothing";
  return result;
}

function rollNode(run: Run, key: Key, { inputs = {}, total, rows }: Request): Value {
  const node = run.node(key);
  // A real d10 shows 0 for 10, and percentile dice 00 for 100.
  const { count, sides } = ((node.type === "table" && node.roll?.expr) || {}) as Partial<DiceTerm>;
  const read = total === 0 && count === 1 && /^10+$/.test(String(sides)) ? Number(sides) : total;
  return rollOn(run, key, inputs, { total: read, rows }, true);
}

/** Rolls a saved card's place in the combat view. Undefined if its procedure has no `turn`. */
export function turnOf(program: Program, card: Card, seed: string): number | undefined {
  const node = program(card.key);
  if (node?.type !== "procedure" || !node.turn) return;
  return new Evaluation(program, seeded(seed)).value(node.turn.expr, card.steps) as number;
}
