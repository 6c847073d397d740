// Queries, the functions of lists, and rolls through a value. Few tables need them.
import { isKnown } from "./conversions";
import { distribution } from "./distribution";
import { rollTerm, tidy } from "./operators";
import type { Derived, DerivedName, Expr, OverItems, Through } from "./program";
import type { Run } from "./run";
import {
  asList,
  entriesOf,
  is,
  numberIn,
  own,
  refuse,
  same,
  show,
  type Value,
  type Variables,
  wordsOf,
} from "./values";

export function derive(run: Run, expr: Derived, scope: Variables): Value {
  if ("body" in expr) return over(run, expr, scope);
  if ("options" in expr) return through(run, expr, run.value(expr.value, scope), scope);
  return FUNCTIONS[expr.how](run, scope, ...(expr.args as [Expr, Expr?]));
}

type Form = (run: Run, scope: Variables, first: Expr, second?: Expr) => Value;

/** A function that takes so many items of a list, or with no count gives one item itself. */
const taking =
  (take: (run: Run, items: Value[], count: number) => Value[]): Form =>
  (run, scope, list, count) => {
    const items = run.value(list, scope) as Value[];
    const taken = take(run, items, Math.max(0, run.whole(count ?? 1, scope)));
    return count === undefined ? (taken[0] ?? null) : taken;
  };

const FUNCTIONS: Record<DerivedName, Form> = {
  first: taking((_, items, count) => items.slice(0, count)),

  pick: taking((run, items, count) => {
    const [left, picked] = [[...items], [] as Value[]];
    while (picked.length < count && left.length) {
      const { total } = rollTerm(run, { op: "dice", count: 1, sides: left.length }, {});
      picked.push(...left.splice(total - 1, 1));
    }
    for (const { key } of entriesOf(picked)) run.yielded.push(key);
    return picked;
  }),

  distinct(run, scope, list) {
    const firsts = new Map<string, Value>();
    for (const item of run.value(list, scope) as Value[]) {
      const key = entriesOf(item)[0]?.key ?? wordsOf(item).toLowerCase();
      if (!firsts.has(key)) firsts.set(key, item);
    }
    return [...firsts.values()];
  },

  numbers: (run, scope, last) =>
    Array.from({ length: run.repeats(run.whole(last, scope)) }, (_, index) => index + 1),

  average: (run, scope, dice) => tidy(mean(run, dice, scope)),
};

/** Sums of plain dice, as in `33d20+330`, have far too many ways to go through. */
function mean(run: Run, expr: Expr, scope: Variables): number {
  if (typeof expr === "number") return expr;
  const of = (part: Expr = 0) => mean(run, part, scope);
  if (typeof expr === "object") {
    if (expr.op === "+") return of(expr.args[0]) + of(expr.args[1]);
    if (expr.op === "-") return of(expr.args[0]) - of(expr.args[1]);
    if (expr.op === "*") return of(expr.args[0]) * of(expr.args[1]);
    if (expr.op === "dice") {
      const { count, sides } = expr;
      const isPlain = Object.keys(expr).length === 3;
      if (isPlain && typeof count === "number" && typeof sides === "number")
        return (count * (sides + 1)) / 2;
    }
    const written = expr.op === "convert" ? diceOf(run, expr.of, scope) : undefined;
    if (written !== undefined) return of(written);
  }
  const { chances } = distribution(run, expr, scope);
  run.spend(chances.size);
  return [...chances].reduce((sum, [value, chance]) => sum + value * chance, 0);
}

/** The number or dice that the book has in such a field of an entry. */
function diceOf(run: Run, expr: Expr, scope: Variables): Expr | undefined {
  if (typeof expr !== "object" || expr.op !== "part" || expr.reading) return;
  const named = typeof expr.of !== "object" || expr.of.op === "entry";
  const whole = named ? run.value(expr.of, scope) : null;
  if (!is(whole, "entry") || own(whole.own, expr.name) !== undefined) return;
  const node = run.node(whole.key);
  const cell = node.type === "entry" ? own(node.fields, expr.name) : undefined;
  return cell && "value" in cell ? cell.value : undefined;
}

function over(run: Run, { how, items: list, name, body }: OverItems, scope: Variables): Value {
  const items = run.value(list, scope) as Value[];
  const [outer, { yielded }] = [own(scope, name), run];
  run.spend(items.length);
  // To look at an item's links in choosing it is not to find them.
  if (how !== "for each") run.yielded = [];
  let values: Value[];
  try {
    values = items.map((item) => {
      scope[name] = item;
      return run.value(body, scope);
    });
  } finally {
    run.yielded = yielded;
    if (outer === undefined) Reflect.deleteProperty(scope, name);
    else scope[name] = outer;
  }
  if (how === "for each") return values;
  if (how === "where") return items.filter((_, index) => values[index]);
  return sortedBy(items, values.map(rank), how === "sorted" ? 1 : -1);
}

type Rank = number | string;

function rank(key: Value): Rank {
  if (typeof key === "number" || typeof key === "boolean") return +key;
  return numberIn(key) ?? wordsOf(key).toLowerCase();
}

/** Numbers, then words. Items with no key come last, and equal ones keep their order. */
function sortedBy(items: Value[], ranks: Rank[], sign: number): Value[] {
  const order = (a: Rank, b: Rank) =>
    +(a === "") - +(b === "") ||
    sign * (+(typeof a === "string") - +(typeof b === "string") || +(a > b) - +(a < b));
  return ranks
    .map((rank, index) => ({ rank, item: items[index] ?? null }))
    .sort((a, b) => order(a.rank, b.rank))
    .map(({ item }) => item);
}

function through(run: Run, expr: Through, value: Value, scope: Variables): Value {
  if (!isKnown(value)) return Array.isArray(value) ? value : null;
  if (expr.how === "field") {
    const option = expr.options.find(([when]) => same(value, when));
    return run.value(option?.[1] ?? refuse("no-name", wordsOf(value)), scope);
  }
  if (Array.isArray(value)) return value.flatMap((item) => asList(through(run, expr, item, scope)));
  const link = show(value).find(
    (part) => typeof part === "object" && "link" in part && ROLLABLE.test(part.link),
  ) as { link: string } | undefined;
  // A column may link to a table in some rows, and give its result outright in others.
  if (!link) return value;
  const option = expr.options.find(([key]) => key === link.link);
  return run.value(option?.[1] ?? refuse("not-here", wordsOf(value)), scope);
}

const ROLLABLE = /\/(table|procedure)\//;
