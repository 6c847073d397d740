// Made from rollbook/program/contract.py by typescript.py beside it. Do not edit.

export const DICE = 1000;
export const SIDES = 1000000;
export const REPEATS = 1000;
export const TABLE_DEPTH = 200;
export const ROLL_WORK = 200000;
export const RESULT_LENGTH = 1000000;
export const LARGEST = 9007199254740992;

export type OperatorName = "if" | "or" | "and" | "not" | "=" | "!=" | "<" | "<=" | ">" | ">=" | "among" | "in" | "+" | "-" | "*" | "/" | "neg" | "list" | "min" | "max" | "sum" | "floor" | "ceil" | "round" | "abs" | "count" | "item" | "signed" | "faces" | "highest" | "shown" | "known";

export type DerivedName = "pick" | "first" | "distinct" | "numbers" | "average";

export type Clause = "where" | "sorted" | "descending" | "for each";

export type Comparison = "=" | "!=" | "<" | "<=" | ">" | ">=";

export type Conversion = "number" | "numbers" | "yes/no" | "all" | "list";

export type Reading = "rolled" | "shown" | "known";

export type Emphasis = "strong" | "em" | "s";

export type Key = string;

export interface Operation {
  op: OperatorName;
  args: Expr[];
}

/** Compares a list on the left item by item. */
export interface EachItem {
  op: "each";
  test: Comparison;
  args: Expr[];
}

export interface Convert {
  op: "convert";
  to: Conversion;
  of: Expr;
}

export interface FaceTest {
  test: Comparison;
  mark: number;
}

/** `explode` is how often one die may. */
export interface DiceOptions {
  faces?: number[];
  fudge?: boolean;
  keep?: string;
  amount?: number;
  explode?: number;
  reroll?: FaceTest;
  once?: boolean;
  successes?: FaceTest;
}

export interface DiceTerm extends DiceOptions {
  op: "dice";
  count: Expr;
  sides: Expr;
}

export interface Words {
  op: "words";
  words: string;
}

export interface TextExpr {
  op: "text";
  text: Text;
}

export interface EntryRef {
  op: "entry";
  key: Key;
  name: string;
}

export interface PartOf {
  op: "part";
  of: Expr;
  name: string;
  reading?: Reading;
}

export interface Call {
  op: "call";
  key: Key;
  settings: { [name: string]: Expr };
}

export interface DerivedFunction {
  op: "derived";
  how: DerivedName;
  args: Expr[];
}

/** `body` finds the item at hand under `name`. */
export interface OverItems {
  op: "derived";
  how: Clause;
  items: Expr;
  name: string;
  body: Expr;
}

/** The value chooses one of the options. */
export interface Through {
  op: "derived";
  how: "roll" | "field";
  value: Expr;
  options: [string, Expr][];
}

export type Derived = DerivedFunction | OverItems | Through;

export type Expr = number | boolean | string | Operation | EachItem | Convert | DiceTerm | Words | TextExpr | EntryRef | PartOf | Call | Derived;

export interface Formula {
  source: string;
  expr: Expr;
}

export interface Emphasised {
  emphasis?: Emphasis[];
}

export interface WordsPiece extends Emphasised {
  type: "words";
  words: string;
}

export interface LinkPiece extends Emphasised {
  type: "link";
  key: Key;
  name: string;
  label?: string;
  yields?: boolean;
}

/** A `die` stays dice in the result. */
export interface RollPiece extends Formula, Emphasised {
  type: "die" | "roll";
}

export interface BranchPiece extends Formula, Emphasised {
  type: "if";
  body: Text;
  otherwise: Text;
}

export interface RepeatPiece extends Formula, Emphasised {
  type: "times";
  body: Text;
}

export type Piece = string | WordsPiece | LinkPiece | RollPiece | BranchPiece | RepeatPiece;

export type Text = Piece[];

/** It has a `value` where it is a number, dice or yes/no. */
export interface Cell {
  text: Text;
  value?: Expr;
}

export interface Group {
  group: { [name: string]: Field };
}

export type Field = Cell | Field[] | Group;

/** `keys` go with an entry input's choices. `saved` and `others` make the cards that it takes.

An `item` is one of the list `among`. */
export interface Input {
  id: string;
  label: string;
  type: string;
  choices?: string[];
  keys?: Key[];
  saved?: Key;
  default?: Formula;
  min?: number;
  max?: number;
  optional?: boolean;
  keep?: boolean;
  buttons?: boolean;
  rare?: boolean;
  others?: Key[];
  among?: Expr;
}

export type Span = [number | null, number | null];

/** It has one list of `ranges`, or one for each choice of `rangesBy`. A word has none. */
export interface Row {
  label: string;
  cells: Cell[];
  ranges?: Span[][];
  chance?: Formula;
  once?: boolean;
}

export interface Column {
  id: string;
  label: string;
  spans?: Span[];
}

export interface Beyond {
  each: number;
  cells: Cell[];
}

/** `needs` is what else must be loaded to roll it. One that `counts` needs `counting.ts`. */
export interface Named {
  key: Key;
  name: string;
  needs?: Key[];
  counts?: boolean;
}

export interface Table extends Named {
  type: "table";
  inputs?: Input[];
  rows?: Row[];
  columns?: Column[];
  roll?: Formula;
  lookup?: Formula;
  beyond?: Beyond;
  rangesBy?: string;
  columnBy?: Formula;
  separate?: boolean;
  times?: Formula;
  party?: string;
  duplicates?: string;
  deck?: boolean;
  chance?: Formula;
  otherwise?: Text;
  plus?: Text;
  missing?: Text;
}

export interface AssignStep extends Formula {
  type: "set" | "add" | "take";
  name: string;
}

/** `owner` is the step that holds the card or the item. */
export interface ChangeStep extends Formula {
  type: "change";
  how: "set" | "add" | "take";
  owner: string;
  name: string;
}

/** Changes each of the steps that the value of `names` names. */
export interface NamedStep extends Formula {
  type: "named";
  how: "set" | "add" | "take";
  names: Expr;
}

/** Gives the card in the step `owner` the entries as conditions. */
export interface ImposeStep extends Formula {
  type: "impose";
  owner: string;
  rounds: Expr;
}

/** `takes` is a type of input, `item` for one of `among`, or `swap` for two of `choices`. */
export interface AskStep {
  type: "ask";
  name: string;
  label: Text;
  takes: string;
  choices?: string[];
  among?: Expr;
  default?: Formula;
  min?: Expr;
  max?: Expr;
}

export interface SayStep {
  type: "say" | "stop";
  text: Text;
}

export interface IfStep extends Formula {
  type: "if";
  steps: Step[];
  otherwise: Step[];
}

/** An `endless` one must come to its `until` within `times`. */
export interface RepeatStep {
  type: "repeat";
  times: Expr;
  until: Expr;
  endless?: boolean;
  steps: Step[];
}

export interface EachStep {
  type: "each";
  name: string;
  items: Expr;
  steps: Step[];
}

export interface ApplyStep {
  type: "apply";
  entries: Expr;
}

export type Step = AssignStep | NamedStep | ChangeStep | ImposeStep | AskStep | SayStep | IfStep | RepeatStep | EachStep | ApplyStep;

export interface Listing {
  name: string;
  items: Expr;
  otherwise: Text;
}

/** `step` names the one step that it shows, which makes it editable. */
export interface Line {
  label: string;
  text: Text;
  section?: string;
  step?: string;
  each?: Listing;
}

/** The condition, and only the steps that decide it. With `changes`, they can change a card.

It has no `steps` if it rests on the sheet, which takes the whole procedure to work out. */
export interface Success {
  test: Expr;
  steps?: Step[];
  changes?: boolean;
}

/** A row of `values` for each of the `items`, which they know as `name`. */
export interface Rows {
  name: string;
  items: Formula;
  values: AssignStep[];
}

/** Without `formula` or `rows` it is stored. With `options`, it holds entries. */
export interface SheetValue {
  name: string;
  label: string;
  formula?: Formula;
  rows?: Rows[];
  min?: Expr;
  max?: Expr;
  options?: Key[];
  one?: boolean;
  equip?: boolean;
}

export interface Procedure extends Named {
  type: "procedure";
  inputs?: Input[];
  steps?: Step[];
  sheet?: SheetValue[];
  card?: Line[];
  success?: Success;
  counters?: string[];
  turn?: Formula;
  down?: Formula;
  combat?: string;
}

/** `locals` are the names that its effects keep to themselves. */
export interface Entry extends Named {
  type: "entry";
  fields?: { [name: string]: Field };
  effects?: Step[];
  locals?: string[];
}

export type Node = Table | Procedure | Entry;

export type Numbers = number | Numbers[];

/** The operators that are handed the values of their operands. */
export interface Operators<Value> {
  "not": (a: boolean) => boolean;
  "=": (a: Value, b: Value) => boolean;
  "!=": (a: Value, b: Value) => boolean;
  "<": (a: number, b: number) => boolean;
  "<=": (a: number, b: number) => boolean;
  ">": (a: number, b: number) => boolean;
  ">=": (a: number, b: number) => boolean;
  "among": (a: Value[], b: Value[]) => boolean;
  "+": (a: number, b: number) => number;
  "-": (a: number, b: number) => number;
  "*": (a: number, b: number) => number;
  "/": (a: number, b: number) => number;
  "neg": (a: number) => number;
  "list": (...rest: Value[]) => Value[];
  "min": (...rest: Numbers[]) => number;
  "max": (...rest: Numbers[]) => number;
  "sum": (...rest: Numbers[]) => number;
  "floor": (a: number) => number;
  "ceil": (a: number) => number;
  "round": (a: number) => number;
  "abs": (a: number) => number;
  "count": (a: Value[]) => number;
  "item": (a: Value[], b: number) => Value;
  "signed": (a: number) => Value;
  "shown": (a: Value) => Value;
  "known": (a: Value) => boolean;
}
