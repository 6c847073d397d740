// What the Python compiler writes (see rollbook/engine/encode.py) and the engine walks.
import type { runProcedure } from "./procedures";

/** `book/kind/id` */
export type Key = string;
export type Comparison = "=" | "!=" | "<" | "<=" | ">" | ">=";

export interface DiceOptions {
  faces?: number[];
  fudge?: true;
  keep?: ["kh" | "kl" | "dh" | "dl", number];
  /** How often one die may explode. */
  explode?: number;
  reroll?: [Comparison, number];
  once?: true;
  successes?: [Comparison, number];
}

export type DiceExpr = ["dice", count: Expr, sides: Expr, DiceOptions?];
export type Expr =
  | number
  | boolean
  | DiceExpr
  | ["words", string]
  | ["text", Text]
  | ["var", string]
  | ["entry", Key, name: string]
  | ["get", Expr, string]
  | ["call", Key, Record<string, Expr>]
  | ["op", string, ...Expr[]];
export type Formula = [source: string, Expr];

export type Piece =
  | string
  | ["link", Key, name: string, label: string, yields: boolean]
  | ["die", ...Formula]
  | ["roll", ...Formula]
  | ["if", ...Formula, Text, Text]
  | ["times", ...Formula, Text];
export type Text = Piece[];

export interface Cell {
  text: Text;
  /** Set where the cell is a number, dice or yes/no. */
  value?: Expr;
}
export type Field = Cell | Field[] | { group: Record<string, Field> };

export interface Input {
  id: string;
  label: string;
  type: "number" | "text" | "yes/no" | "list" | "choice" | "entry" | "saved" | "every saved";
  choices?: string[];
  /** For an entry input, the key of each choice. */
  keys?: Key[];
  /** The procedure whose saved cards it takes. */
  saved?: Key;
  default?: Formula;
  min?: number;
  max?: number;
  optional?: true;
  keep?: true;
  buttons?: true;
}

export type Span = [low: number | null, high: number | null];

export interface Row {
  label: string;
  cells: Cell[];
  /** One list of spans, or one for each choice of `rangesBy`. A word has none. */
  ranges?: Span[][];
  chance?: Formula;
  once?: true;
}

interface Named {
  key: Key;
  name: string;
  /** What else must be loaded to roll it. */
  needs?: Key[];
}

export interface Table extends Named {
  type: "table";
  inputs?: Input[];
  rows?: Row[];
  columns?: { id: string; label: string; spans?: Span[] }[];
  roll?: Formula;
  lookup?: Formula;
  beyond?: { each: number; cells: Cell[] };
  rangesBy?: string;
  columnBy?: Formula;
  times?: Formula;
  duplicates?: "reroll" | "next";
  deck?: true;
  chance?: Formula;
  otherwise?: Text;
  plus?: Text;
  missing?: Text;
}

export type Step =
  | ["set" | "add" | "take", name: string, ...Formula]
  | ["say" | "stop", Text]
  | ["if", Formula, Step[], Step[]]
  | ["repeat", times: Expr, until: Expr, Step[]]
  | ["each", name: string, Expr, Step[]]
  | ["apply", Expr];

export interface Procedure extends Named {
  type: "procedure";
  inputs?: Input[];
  steps?: Step[];
  /** `step` names the one step that a line shows, which makes the line editable. */
  card?: { section?: string; label: string; text: Text; step?: string }[];
  /** The yes/no step, and the steps that decide it (see rollbook/engine/success.py). */
  success?: [name: string, Step[]];
  counters?: string[];
  turn?: Formula;
}

export interface Entry extends Named {
  type: "entry";
  fields?: Record<string, Field>;
  effects?: Step[];
}

export type Node = Table | Procedure | Entry;
export interface Program {
  (key: Key): Node | undefined;
  /** Handed in rather than imported, so that a script for tables alone leaves procedures out. */
  runProcedure?: typeof runProcedure;
}
