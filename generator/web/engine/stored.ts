// Results that readers kept in format 1 hold expressions as lists, with no names or conversions.
import type { Cell, Conversion, Expr, OperatorName, Piece } from "./program";

// eslint-disable-next-line @typescript-eslint/no-explicit-any
type Old = any;

const TAKES: [string[], ...Conversion[]][] = [
  [["+", "-", "*", "/", "neg", "in", "<", "<=", ">", ">="], "number", "number"],
  [["floor", "ceil", "round", "abs", "signed", "highest"], "number"],
  [["and", "or", "not"], "yes/no", "yes/no"],
  [["if"], "yes/no"],
  [["among", "count"], "list", "list"],
  [["item"], "list", "number"],
];
const PLAIN = ["dice", "+", "-", "*", "/", "neg"];

/** Any JSON, with the values in it as the engine has them today. It leaves new ones as they are. */
export function upgraded<T>(json: T): T {
  const old: Old = json;
  if (typeof old !== "object" || !old) return json;
  if (Array.isArray(old)) return old.map(upgraded) as T;
  if (old.type === "group") return { ...old, fields: fields(old.fields) };
  const fresh = mapped(old, upgraded);
  if (typeof old.dice === "string" && old.expr) fresh.expr = expr(old.expr);
  if (old.type === "text" && old.value) fresh.value = expr(old.value);
  return fresh as T;
}

const mapped = (record: Old, change: (item: Old) => Old) =>
  Object.fromEntries(Object.entries(record ?? {}).map(([name, item]) => [name, change(item)]));

const fields = (group: Old) => mapped(group, field);

function field(old: Old): Old {
  if (Array.isArray(old)) return old.map(field);
  if (old.group) return { group: fields(old.group) };
  const cell: Cell = { text: text(old.text) };
  return old.value === undefined ? cell : { ...cell, value: expr(old.value) };
}

const text = (old: Old[]) => old.map(piece);

function piece(old: Old): Piece {
  if (!Array.isArray(old)) return old;
  if (old[0] === "link") {
    const [type, key, name, label, yields] = old;
    return { type, key, name, yields, ...(label && { label }) };
  }
  const [type, source, tree, body, otherwise] = old;
  if (type === "if")
    return { type, source, expr: as("yes/no", tree), body: text(body), otherwise: text(otherwise) };
  if (type === "times") return { type, source, expr: as("number", tree), body: text(body) };
  return { type, source, expr: expr(tree) };
}

function as(to: Conversion | undefined, old: Old): Expr {
  const of = expr(old);
  const isNumber = typeof of === "number" || (typeof of === "object" && PLAIN.includes(of.op));
  return !to || (to === "number" && isNumber) ? of : { op: "convert", to, of };
}

function expr(old: Old): Expr {
  if (!Array.isArray(old)) return old;
  const [sort, first, second, options] = old;
  switch (sort) {
    case "words":
      return { op: sort, words: first };
    case "entry":
      return { op: sort, key: first, name: second };
    case "get":
      return { op: "part", of: expr(first), name: second };
    case "call":
      return { op: sort, key: first, settings: mapped(second, expr) };
    case "dice":
      return {
        ...marks(options),
        op: sort,
        count: as("number", first),
        sides: as("number", second),
      };
  }
  return operation(first, old.slice(2));
}

function marks({ keep, reroll, successes, ...same }: Old = {}): object {
  const test = ([test, mark]: Old) => ({ test, mark });
  return {
    ...same,
    ...(keep && { keep: keep[0], amount: keep[1] }),
    ...(reroll && { reroll: test(reroll) }),
    ...(successes && { successes: test(successes) }),
  };
}

function operation(op: OperatorName, old: Old[]): Expr {
  const [, ...takes] = TAKES.find(([names]) => names.includes(op)) ?? [];
  const many = op === "min" || op === "max" || op === "sum";
  const [first, ...rest] = old.map((arg, at) => as(many ? "numbers" : takes[at], arg));
  if (first === undefined) return { op, args: [] };
  if ((op === "shown" || op === "known") && typeof first === "object" && first.op === "part") {
    const read = { ...first, reading: op };
    return op === "shown" ? read : { op, args: [read] };
  }
  const compares =
    op === "=" || op === "!=" || op === "<" || op === "<=" || op === ">" || op === ">=";
  if (!compares) return { op, args: [first, ...rest] };
  return { op: "each", test: op, args: [takes[0] ? as("numbers", old[0]) : first, ...rest] };
}
