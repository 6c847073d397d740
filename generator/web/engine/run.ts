// The state of one roll: its dice, its decks and the record of how it came about.
import type { Die } from "./dice";
import type { Key, Node, Procedure, Program } from "./program";
import type { Source } from "./source";
import { type Part, Refusal, type Value, type Variables } from "./values";

const MOST_DEPTH = 400;
const MOST_WORK = 200_000;
export const MOST_REPEATS = 1000;

export type Note = "past-end" | "duplicate" | "next-row" | "empty" | "missing" | "chosen";

export type Trace = { children?: Trace[] } & (
  | { what: "dice"; sides: number; fudge?: true; dice: Die[]; total: number }
  | { what: "chance"; ways: number; of: number; face: number; held: boolean }
  | { what: "table" | "procedure" | "effects"; key: Key; name: string; note?: Note }
  | {
      what: "row";
      key: Key;
      row: number;
      column?: number;
      total: Value;
      modifier?: number;
      /** How many of its children picked the row. The rest come from its text. */
      picked?: number;
      parts: Part[];
      note?: Note;
    }
  | { what: "test"; source: string; held: boolean }
  | {
      what: "step";
      how: "set" | "add" | "take";
      name: string;
      source: string;
      value: Value;
      /** Where to put a value in `chosen` to lock or choose this step. */
      slot?: string;
      /** The table that the step is a roll on, if it is just that. */
      table?: Key;
      note?: Note;
    }
);

/** A step's value, words for it, or the numbers (from 0) of rows of its table. */
export type Choice = { value: Value } | { typed: string } | { rows: number[] };

export interface Memory {
  /** The rows that are drawn from each deck, by their number from 0. */
  drawn: Record<Key, number[]>;
  /** The values of kept inputs, by `book/id`. */
  kept: Variables;
}

export class Run {
  /** Where records go at the moment. None are kept while it is undefined. */
  trace: Trace[] | undefined;
  /** The keys of the entries yielded so far. */
  yielded = new Set<Key>();
  chosen: Record<string, Choice> = {};
  /** How many dice and chances were rolled so far. */
  rolled = 0;
  depth = 0;
  work = 0;

  constructor(
    readonly program: Program,
    readonly source: Source,
    readonly memory: Memory = { drawn: {}, kept: {} },
  ) {}

  node(key: Key): Node {
    const node = this.program(key);
    if (!node) throw new Refusal(`${key} is no longer in the book`);
    return node;
  }

  procedure(node: Procedure, given: Variables, top = false): Value {
    const { runProcedure } = this.program;
    if (!runProcedure) throw new Refusal(`${node.name} cannot be run here`);
    return runProcedure(this, node, given, top);
  }

  spend(work: number): void {
    if ((this.work += work) > MOST_WORK) throw new Refusal("this roll is too large to make");
  }

  repeats(times: number): number {
    if (times > MOST_REPEATS) throw new Refusal(`at most ${MOST_REPEATS} repeats are allowed`);
    this.spend(Math.max(0, times));
    return Math.floor(times);
  }

  /** Records all that `action` records under `record`. */
  within<T>(record: Trace, action: () => T): T {
    const outer = this.trace;
    if (++this.depth > MOST_DEPTH * 3) throw new Refusal("this roll goes too deep");
    this.spend(1);
    outer?.push(record);
    this.trace = outer && (record.children = []);
    const result = action();
    this.trace = outer;
    this.depth--;
    return result;
  }
}
