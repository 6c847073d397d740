// The state of one roll: its dice, its decks and the record of how it came about.
import type { Die } from "./dice";
import {
  type Derived,
  type Expr,
  type Key,
  type Node,
  type Procedure,
  REPEATS,
  ROLL_WORK,
  TABLE_DEPTH,
} from "./program";
import type { Source } from "./source";
import {
  type Adjustment,
  type Card,
  type Part,
  refuse,
  type Value,
  type Variables,
} from "./values";

/** A table takes two records, and a procedure that applies effects takes more. */
const MOST_NESTED_RECORDS = 6 * TABLE_DEPTH;

export interface Counting {
  derive(run: Run, expr: Derived, scope: Variables): Value;
  /** Neither this nor `highest` rolls any of the run's dice. */
  chances(run: Run, expr: Expr, scope: Variables): Map<number, number>;
  highest(run: Run, expr: Expr, scope: Variables): number;
}

/** The optional parts are handed in, not imported, so that a plain table's embed goes without. */
export interface Program {
  (key: Key): Node | undefined;
  runProcedure?: (run: Run, node: Procedure, given: Variables, top?: boolean) => Value;
  /** For nodes that say that they `count`. */
  counting?: Counting;
}

export type Note = "past-end" | "duplicate" | "next-row" | "empty" | "missing" | "chosen";

/** What a result did to a card, to an item or to a kept input. */
export interface Change {
  /** The name of the card or item. Empty for a kept input. */
  whose: string;
  label: string;
  name: string;
  before: Value;
  after: Value;
  /** The reader's card, if it is one of theirs, and the item on it whose field this is. */
  member?: string;
  item?: { list: string; place: number; key: Key };
  /** What a condition does. Its `before` and `after` are rounds. */
  condition?: Adjustment[];
  /** Where the input is in `Memory.kept`, and its bounds. */
  kept?: string;
  min?: number;
  max?: number;
}

export interface Answered {
  name: string;
  label: string;
  answer: string;
}

export type Trace = { children?: Trace[] } & (
  | { what: "dice"; sides: number; fudge?: boolean; dice: Die[]; total: number }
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
  | { what: "change"; change: Change; card?: Card }
  | ({ what: "ask"; assumed?: boolean } & Answered)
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

export interface Keeper {
  node: Node;
  scope: Variables;
}

/** `evaluate.ts` completes it, so that all the parts of the engine can call each other. */
export abstract class Run {
  /** Where records go at the moment. None are kept while it is undefined. */
  trace: Trace[] | undefined;
  /** The keys of the entries yielded so far. */
  yielded: Key[] = [];
  /** The names of the tables that had no row left to draw. */
  readonly short: string[] = [];
  chosen: Record<string, Choice> = {};
  /** The answers to questions. Without one, a run that `waits` stops, and others take the default. */
  declare typed?: Record<string, string>;
  declare waits?: boolean;
  declare answered?: Answered[];
  /** By kept name: the tables and procedures under way that keep an input, the innermost first. */
  keepers: Record<string, Keeper[]> = {};
  /** How many dice and chances were rolled so far. */
  rolled = 0;
  work = 0;
  #depth = 0;

  constructor(
    readonly program: Program,
    readonly source: Source,
    readonly memory: Memory = { drawn: {}, kept: {} },
  ) {}

  abstract value(expr: Expr, scope: Variables): Value;

  /** A fresh run of the same program, with other dice. */
  abstract fork(source: Source, memory?: Memory): Run;

  /** For a place that the compiler has converted to a number. It is rounded down. */
  whole(expr: Expr, scope: Variables): number {
    return Math.floor(this.value(expr, scope) as number);
  }

  node(key: Key): Node {
    return this.program(key) ?? refuse("gone", key);
  }

  get counting(): Counting {
    return this.program.counting ?? refuse("here");
  }

  spend(work: number): void {
    if ((this.work += work) > ROLL_WORK) refuse("work", ROLL_WORK);
  }

  repeats(times: number): number {
    if (times > REPEATS) refuse("repeats", REPEATS);
    this.spend(Math.max(0, times));
    return Math.floor(times);
  }

  /** Records all that `action` records under `record`. */
  within<T>(record: Trace, action: () => T): T {
    const { trace: outer, keepers } = this;
    if (++this.#depth > MOST_NESTED_RECORDS) refuse("deep", TABLE_DEPTH);
    this.spend(1);
    outer?.push(record);
    this.trace = outer && (record.children = []);
    const result = action();
    this.trace = outer;
    this.keepers = keepers;
    this.#depth--;
    return result;
  }
}
