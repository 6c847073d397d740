// A formula as terms that add up, each with the rule that it comes from.
import { toNumber } from "./conversions";
import type { Expr, Key } from "./program";
import type { Run } from "./run";
import { asList, entriesOf, is, own, type Variables, wordsOf } from "./values";

export interface Term {
  why: "stored" | "rule" | "changed" | "adjusted" | "limit" | "fixed";
  amount: number;
  label?: string;
  /** The value of the sheet that it follows, where it has no label. */
  name?: string;
  /** The table or entry that gives it. */
  key?: Key;
}

const bare = (expr: Expr): Expr =>
  typeof expr === "object" && expr.op === "convert" ? bare(expr.of) : expr;

export function termsOf(run: Run, whole: Expr, scope: Variables, sign = 1): Term[] {
  const expr = bare(whole);
  if (typeof expr === "object" && "args" in expr) {
    const [first = 0, second = 0, third = 0] = expr.args;
    const of = (part: Expr, by = 1) => termsOf(run, part, scope, sign * by);
    if (expr.op === "+" || expr.op === "-")
      return [...of(first), ...of(second, expr.op === "+" ? 1 : -1)];
    if (expr.op === "neg") return of(first, -1);
    if (expr.op === "if") {
      const terms = of(run.value(first, scope) ? second : third);
      // A bare number is there because of the condition.
      const cause = subjectOf(run, first, scope);
      return terms.map((term) => (term.label || term.name ? term : { ...term, ...cause }));
    }
    const list = bare(first);
    if (expr.op === "sum" && expr.args.length === 1 && typeof list === "object" && "of" in list)
      if (list.op === "part")
        return asList(run.value(list.of, scope)).map((item) => ({
          why: "rule",
          label: entriesOf(item)[0]?.name ?? wordsOf(item),
          key: entriesOf(item)[0]?.key,
          amount:
            sign * toNumber(run.value({ op: "sum", args: [numbersOf(list.name)] }, { item }), run),
        }));
  }
  const amount = sign * toNumber(run.value(expr, scope), run);
  return [{ why: "rule", ...subjectOf(run, expr, scope), amount }];
}

const numbersOf = (name: string): Expr => ({
  op: "convert",
  to: "numbers",
  of: { op: "part", of: "item", name },
});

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
  if (expr.op === "part") return subjectOf(run, expr.of, scope);
  if (expr.op !== "call") return "args" in expr ? among(expr.args) : {};
  const { name } = among(Object.values(expr.settings));
  return name ? { key: expr.key, name } : { key: expr.key, label: run.node(expr.key).name };
}
