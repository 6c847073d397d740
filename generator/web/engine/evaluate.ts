// Walks a typed expression. Each operand already is what its operator takes.
import { CONVERSIONS } from "./conversions";
import { partOf } from "./fields";
import { FORMS, OPERATORS, rollTerm } from "./operators";
import type { Call, Convert, Expr } from "./program";
import { type Memory, Run } from "./run";
import type { Source } from "./source";
import { rollTable, type Overrides } from "./tables";
import { fill } from "./text";
import { flat, own, refuse, type Value, type Variables } from "./values";

type Eager = (...values: Value[]) => Value;

/** A tree can come in a link, so its operator can be any word. */
function applied(op: string, values: Value[]): Value {
  const operator = own(OPERATORS as object as Record<string, Eager>, op);
  return operator ? operator(...values) : refuse("unknown", op);
}

export class Evaluation extends Run {
  fork(source: Source, memory?: Memory): Run {
    return new Evaluation(this.program, source, memory);
  }

  value(expr: Expr, scope: Variables): Value {
    if (typeof expr !== "object")
      return typeof expr === "string" ? (own(scope, expr) ?? null) : expr;
    switch (expr.op) {
      case "dice":
        return rollTerm(this, expr, scope).total;
      case "convert":
        return CONVERSIONS[expr.to](this.value(expr.of, scope), this);
      case "words":
        return expr.words;
      case "text":
        return fill(this, expr.text, scope);
      case "entry":
        return { type: "entry", key: expr.key, name: expr.name };
      case "part":
        return partOf(this, this.value(expr.of, scope), expr.name, expr.reading);
      case "call":
        return call(this, expr, scope);
      case "derived":
        return this.counting.derive(this, expr, scope);
      case "each": {
        const [items = null, other = null] = this.#operands(expr.args, scope);
        const test = (item: Value) => applied(expr.test, [item, other]);
        return Array.isArray(items) ? flat(items).map(test) : test(items);
      }
    }
    const form = own(FORMS, expr.op);
    return form
      ? form(this, scope, ...expr.args)
      : applied(expr.op, this.#operands(expr.args, scope));
  }

  /** Converting a row rolls its dice. Seeds rest on that coming after all the operands' rolls. */
  #operands(args: Expr[], scope: Variables): Value[] {
    const values = args.map((arg) =>
      this.value((arg as Convert).to ? (arg as Convert).of : arg, scope),
    );
    args.forEach((arg, index) => {
      const { to } = arg as Convert;
      if (to) values[index] = CONVERSIONS[to](values[index] as Value, this);
    });
    return values;
  }
}

/** `rows` picks those rows of a table without rolling. */
export function call(run: Run, { key, settings }: Call, scope: Variables, rows?: number[]): Value {
  const node = run.node(key);
  const [given, overrides]: [Variables, Overrides] = [{}, { rows }];
  for (const [name, expr] of Object.entries(settings)) {
    // Other dice are rolled anew each time that the table is.
    if (name === "roll" && node.type === "table" && !node.inputs?.some(({ id }) => id === name))
      overrides.roll = [expr, scope];
    else given[name] = run.value(expr, scope);
  }
  return rollOn(run, key, given, overrides);
}

/** Only the steps of the `top` procedure can be locked. */
export function rollOn(run: Run, key: string, given: Variables, overrides: Overrides, top?: true) {
  const [node, { runProcedure }] = [run.node(key), run.program];
  if (node.type === "table") return rollTable(run, node, given, overrides);
  if (node.type === "entry" || !runProcedure) refuse("no-roll", node.name);
  return runProcedure(run, node, given, top);
}
