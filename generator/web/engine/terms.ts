// A formula as terms that add up, each with the rule that it comes from.
import { toNumber } from "./conversions";
import { signed, tidy } from "./operators";
import type { Expr, Key } from "./program";
import type { Run } from "./run";
import { plus } from "./text";
import {
  asList,
  entriesOf,
  type Filled,
  flat,
  is,
  own,
  type Part,
  show,
  type Value,
  type Variables,
  wordsOf,
} from "./values";

export interface Term {
  why: "stored" | "rule" | "changed" | "adjusted" | "limit" | "fixed";
  amount: number;
  label?: string;
  /** The value of the sheet that it follows, where it has no label. */
  name?: string;
  /** The table or entry that gives it. */
  key?: Key;
}

export const total = (terms: Term[]) => tidy(terms.reduce((sum, { amount }) => sum + amount, 0));

const bare = (expr: Expr): Expr =>
  typeof expr === "object" && expr.op === "convert" ? bare(expr.of) : expr;

/** What a sum adds, and the condition that it is there by. */
interface Addend {
  expr: Expr;
  sign: number;
  cause?: Expr;
}

function addends(run: Run, whole: Expr, scope: Variables, sign = 1, cause?: Expr): Addend[] {
  const expr = bare(whole);
  if (typeof expr !== "object" || !("args" in expr)) return [{ expr, sign, cause }];
  const [first = 0, second = 0, third = 0] = expr.args;
  const of = (part: Expr, by = 1, why = cause) => addends(run, part, scope, sign * by, why);
  if (expr.op === "+") return [...of(first), ...of(second)];
  if (expr.op === "-") return [...of(first), ...of(second, -1)];
  if (expr.op === "neg") return of(first, -1);
  if (expr.op === "if") return of(run.value(first, scope) ? second : third, 1, first);
  return [{ expr, sign, cause }];
}

/** `sum(armor.dv)` has a term for each piece. */
function termsOfAddend(run: Run, { expr, sign, cause }: Addend, scope: Variables): Term[] {
  const [only, ...more] = typeof expr === "object" && expr.op === "sum" ? expr.args : [];
  const field = bare(more.length ? 0 : (only ?? 0));
  if (typeof field === "object" && field.op === "part") {
    const each: Expr = {
      op: "sum",
      args: [{ op: "convert", to: "numbers", of: { ...field, of: "item" } }],
    };
    return asList(run.value(field.of, scope)).map((item) => {
      const { key, name: label = wordsOf(item) } = entriesOf(item)[0] ?? {};
      return { why: "rule", key, label, amount: sign * (run.value(each, { item }) as number) };
    });
  }
  const subject = subjectOf(run, typeof expr === "number" ? (cause ?? expr) : expr, scope);
  return [{ why: "rule", ...subject, amount: sign * toNumber(run.value(expr, scope), run) }];
}

export const termsOf = (run: Run, expr: Expr, scope: Variables): Term[] =>
  addends(run, expr, scope).flatMap((addend) => termsOfAddend(run, addend, scope));

/** The dice that a value starts with, their sign, and the words after them. */
function diceIn(value: Value) {
  const parts = show(value);
  const lead = typeof parts[0] === "string" && /^[-+]$/.test(parts[0]) ? parts[0] : "";
  const [die, ...remark] = parts.slice(lead.length);
  if (typeof die !== "object" || !("dice" in die)) return undefined;
  return { die, sign: lead === "-" ? -1 : 1, remark };
}

/** A sum that holds dice, such as `weapon.damage + bonus`, unrolled. `terms` are of the rest. */
export function unrolled(run: Run, whole: Expr, scope: Variables) {
  const terms: Term[] = [];
  const found = addends(run, whole, scope).map((addend) => {
    const { expr } = addend;
    const reads = typeof expr === "object" && expr.op === "part";
    const items = flat(asList(run.value(reads ? { ...expr, reading: "shown" } : expr, scope)));
    return { addend, items };
  });
  const [first = null] = found.flatMap(({ items }) => items);
  if (!found.some(({ items }) => items.some(diceIn))) {
    // Words such as "special" take no bonus.
    const words = found.length > 1 && /^\p{L}/u.test(wordsOf(first)) && typeof first !== "boolean";
    return words ? { value: first } : undefined;
  }
  let [dice, remark]: [string, Part[]] = ["", []];
  const exprs: Expr[] = [];
  for (const { addend, items } of found) {
    for (const item of items) {
      const rolled = diceIn(item);
      if (!rolled) {
        terms.push({
          why: "rule",
          ...subjectOf(run, addend.expr, scope),
          amount: addend.sign * toNumber(item, run),
        });
        continue;
      }
      const [{ dice: written, expr }, minus] = [rolled.die, addend.sign * rolled.sign < 0];
      dice += minus ? `-(${written})` : dice && !/^[-+]/.test(written) ? `+${written}` : written;
      exprs.push(minus ? { op: "neg", args: [expr] } : expr);
      remark = [...remark, ...rolled.remark];
    }
  }
  const bonus = total(terms);
  const expr = [...exprs, ...(bonus ? [bonus] : [])].reduce((sum, more) => plus(sum, more));
  const parts = [{ dice: dice + (bonus ? signed(bonus) : ""), expr }, ...remark];
  const value: Filled = { type: "text", parts, entries: [], value: expr };
  return { value, terms };
}

/** The first table and the first value that an expression names. */
function subjectOf(run: Run, whole: Expr, scope: Variables): Partial<Term> {
  const expr = bare(whole);
  if (typeof expr === "string") {
    const value = own(scope, expr) ?? null;
    return is(value, "entry") ? { key: value.key, label: value.name } : { name: expr };
  }
  if (typeof expr !== "object") return {};
  const among = (parts: Expr[]) =>
    parts.map((part) => subjectOf(run, part, scope)).find((it) => it.label ?? it.name) ?? {};
  if (expr.op === "entry") return { key: expr.key, label: expr.name };
  if (expr.op === "part") {
    const subject = subjectOf(run, expr.of, scope);
    return subject.key ? subject : { name: expr.name };
  }
  if (expr.op !== "call") return "args" in expr ? among(expr.args) : {};
  const { name } = among(Object.values(expr.settings));
  return name ? { key: expr.key, name } : { key: expr.key, label: run.node(expr.key).name };
}
