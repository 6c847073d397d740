// Works a sheet's values out from what is stored, each once, and only when it is asked for.
import { changed, settle } from "./assigning";
import { chosenValue } from "./choices";
import { toNumber } from "./conversions";
import { effectsOn, within } from "./effects";
import { Evaluation } from "./evaluate";
import { tidy } from "./operators";
import type { AssignStep, Entry, Expr, Formula, Procedure, Rows, SheetValue } from "./program";
import type { Program, Run, Trace } from "./run";
import { seeded } from "./source";
import { type Term, termsOf, total, unrolled } from "./terms";
import {
  asList,
  entriesOf,
  type Filled,
  flat,
  type Held,
  is,
  own,
  plain,
  refuse,
  type RowValue,
  show,
  type Stored,
  type Value,
  type Variables,
} from "./values";

export interface Worked {
  value: Value;
  /** Of a number. They add up to it. */
  terms?: Term[];
}

export class Working {
  /** Every value of the sheet, for formulas to read. */
  readonly scope: Variables = {};
  readonly held: Held[];
  readonly program: Program;
  /** The name of each row that was worked out, and the terms of its numbers. */
  readonly rowTerms = new Map<Value, { name: string; numbers: Record<string, Term[]> }>();
  private readonly done = new Map<string, Worked | undefined>();

  /** `run` rolls what has not been rolled yet. The reader can lock those rolls of a `top` sheet. */
  constructor(
    private readonly run: Run,
    private readonly node: Procedure,
    readonly stored: Stored,
    private readonly top = false,
  ) {
    this.held = Object.values(stored.lists).flat();
    const copies = this.held.flatMap(({ copies = [] }) => copies);
    const find = (key: string) => run.program(key) ?? copies.find((copy) => copy.key === key);
    this.program = Object.assign(find, run.program);
    const declared = (node.sheet ?? []).map(({ name }) => name);
    for (const name of new Set([
      ...Object.keys({ ...stored.values, ...stored.lists }),
      ...declared,
    ]))
      Object.defineProperty(this.scope, name, { enumerable: true, get: () => this.of(name).value });
  }

  /** A run that leaves no record, and uses none of the reader's dice. */
  quiet = (): Run => new Evaluation(this.program, seeded(""));

  rule = (name: string): SheetValue | undefined => this.node.sheet?.find((it) => it.name === name);

  of(name: string): Worked {
    if (this.done.has(name)) return this.done.get(name) ?? refuse("circle", name);
    this.done.set(name, undefined);
    const worked = this.stacked(name, this.base(name));
    this.done.set(name, worked);
    return worked;
  }

  /** Rolls what a new item's effects roll, in the order in which they are written. */
  gain(item: Held): void {
    const [entry] = entriesOf(item.value).filter(
      ({ key }) => (this.program(key) as Entry | undefined)?.effects,
    );
    if (entry)
      this.run.within({ what: "effects", key: entry.key, name: entry.name }, () =>
        effectsOn(this, item),
      );
  }

  /** The value of a formula. If that takes dice, they are rolled once, and kept in `rolls`. */
  once(rolls: Variables, slot: string, formula: Formula | AssignStep, scope: Variables): Value {
    if (Object.hasOwn(rolls, slot)) return own(rolls, slot) ?? null;
    const trial = this.quiet();
    const value = settle(trial, trial.value(formula.expr, scope));
    this.run.spend(trial.work);
    return trial.rolled ? (rolls[slot] ??= this.roll(slot, formula, scope)) : value;
  }

  private roll(slot: string, formula: Formula | AssignStep, scope: Variables): Value {
    const { run } = this;
    const { source, expr } = formula;
    if (!("name" in formula)) return settle(run, run.value(expr, scope));
    const record: Trace = {
      what: "step",
      how: formula.type,
      name: formula.name,
      source,
      value: null,
    };
    const choice = this.top ? own(run.chosen, (record.slot = slot)) : undefined;
    if (choice) record.note = "chosen";
    if (typeof expr === "object" && expr.op === "call" && run.node(expr.key).type === "table")
      record.table = expr.key;
    return (record.value = run.within(record, () =>
      settle(run, choice ? chosenValue(run, choice, expr, scope) : run.value(expr, scope)),
    ));
  }

  private base(name: string): Worked {
    const { stored, scope } = this;
    const [rule, list, value] = [
      this.rule(name),
      own(stored.lists, name),
      own(stored.values, name),
    ];
    if (list) {
      const items = list.filter(({ off }) => !off).map(({ value }) => value);
      return { value: rule?.one ? (items[0] ?? null) : items };
    }
    if (value !== undefined) return { value };
    if (rule?.rows) return { value: this.lists(name, rule.rows) };
    return rule?.formula ? this.formula(name, rule.formula, scope) : { value: null };
  }

  private formula(slot: string, formula: Formula, scope: Variables): Worked {
    const { rolls } = this.stored;
    const value = this.once(rolls, slot, formula, scope);
    if (Array.isArray(value)) return { value: flat(value).filter((item) => item !== null) };
    if (typeof value !== "number" || Object.hasOwn(rolls, slot)) return { value };
    return { value, terms: termsOf(this.quiet(), formula.expr, scope) };
  }

  /** What only other lists give a value to has none in this one. */
  private lists(name: string, lists: Rows[]): RowValue[] {
    const names = lists.flatMap(({ values }) => values.map((it) => it.name));
    return lists.flatMap((rows, place) => {
      const lacking = names.filter((it) => !rows.values.some((step) => step.name === it));
      return this.rows(
        `${name}#${place}`,
        rows,
        Object.fromEntries(lacking.map((it) => [it, null])),
      );
    });
  }

  private rows(list: string, { name: each, items, values }: Rows, lacking: Variables): RowValue[] {
    const listed = flat(asList(this.once(this.stored.rolls, list, items, this.scope)));
    return listed.map((item, place) => {
      const scope = within(this.scope, { ...lacking, [each]: item });
      const [cells, numbers]: [RowValue["cells"], Record<string, Term[]>] = [{}, {}];
      let about = entriesOf(item);
      scope.name = about[0] ?? item;
      for (const step of values) {
        const { value, terms } =
          unrolled(this.quiet(), step.expr, scope) ??
          this.formula(`${list}:${step.name}#${place}`, step, scope);
        scope[step.name] = value;
        cells[step.name] = cellOf(value);
        if (terms) numbers[step.name] = terms.flatMap((term) => spelledOut(term, numbers));
        if (step.name === "name" && entriesOf(value).length) about = entriesOf(value);
      }
      const title = cells.name?.parts ?? show(about[0] ?? item);
      const parts = cells.line?.parts ?? title;
      const row: RowValue = { type: "row", total: null, cells, parts, entries: about };
      this.rowTerms.set(row, { name: plain(title), numbers });
      return row;
    });
  }

  /** The one order in which changes stack. docs/sheets.md states it. */
  private stacked(name: string, base: Worked): Worked {
    const { stored } = this;
    const run = this.quiet();
    const found = this.held.flatMap((item) => effectsOn(this, item, name, base.value));
    const replaced = found.findLast(({ how }) => how === "set");
    const effects = found.filter(({ how }) => how !== "set");
    const start = replaced ? replaced.value : base.value;
    const adjustments = stored.adjustments.filter((it) => it.name === name);
    const [change, fixed] = [own(stored.changed, name), own(stored.fixed, name)];
    const amounts = [change, fixed, adjustments[0]?.by, effects[0]?.value];
    if (typeof (start ?? amounts.find((it) => it !== undefined)) !== "number") {
      const value = effects.reduce<Value>(
        (old, { how, value }) => changed(run, old, how as "add" | "take", value),
        start,
      );
      return { value };
    }
    const amount = toNumber(start, run);
    const terms: Term[] = replaced
      ? [{ why: "rule", ...replaced.from, amount }]
      : [...(base.terms ?? [{ why: "stored" as const, amount }])];
    for (const { how, value, from } of effects)
      terms.push({ why: "rule", ...from, amount: toNumber(value, run) * (how === "add" ? 1 : -1) });
    if (change) terms.push({ why: "changed", amount: change });
    for (const { label, by } of adjustments) terms.push({ why: "adjusted", label, amount: by });
    const sum = total(terms);
    const limited = this.limited(name, sum);
    if (limited !== sum) terms.push({ why: "limit", amount: tidy(limited - sum) });
    if (fixed !== undefined) terms.push({ why: "fixed", amount: tidy(fixed - limited) });
    return { value: fixed ?? limited, terms };
  }

  limited(name: string, number: number): number {
    const { min = -Infinity, max = Infinity } = this.rule(name) ?? {};
    const bound = (expr: Expr) => this.quiet().value(expr, this.scope) as number;
    return Math.max(bound(min), Math.min(bound(max), number));
  }
}

/** A term that is an earlier number of its row gives way to that number's terms. */
function spelledOut(term: Term, numbers: Record<string, Term[]>): Term[] {
  const { name = "", key, amount } = term;
  const terms = own(numbers, name);
  if (key || !terms || total(terms) !== amount) return [term];
  Reflect.deleteProperty(numbers, name);
  return terms;
}

/** A number or dice also has a value to count with. */
function cellOf(value: Value): Filled {
  if (is(value, "text")) return value;
  const cell: Filled = { type: "text", parts: show(value), entries: entriesOf(value) };
  return typeof value === "number" || typeof value === "boolean" ? { ...cell, value } : cell;
}
