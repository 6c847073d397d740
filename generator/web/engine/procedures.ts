// Runs the steps of a procedure, and makes its card.
import { changed, repeat, settle } from "./assigning";
import { change } from "./changes";
import { chosenValue } from "./choices";
import { impose } from "./conditions";
import { toNumber } from "./conversions";
import { claim, withCopies } from "./copies";
import { bindInputs } from "./inputs";
import { cardLine } from "./lines";
import { keepInputs } from "./pools";
import { type AssignStep, type Formula, type Procedure, RESULT_LENGTH, type Step } from "./program";
import { ask, Waiting } from "./questions";
import type { Run, Trace } from "./run";
import { startSheet } from "./sheets";
import { sizeOf } from "./size";
import { fill } from "./text";
import {
  asList,
  type Card,
  entriesOf,
  flat,
  is,
  own,
  type Part,
  plain,
  refuse,
  same,
  type Value,
  type Variables,
  wordsOf,
} from "./values";

/** Gives a card, or a list of them if `times` is given. Only `top` steps can be locked. */
export function runProcedure(run: Run, node: Procedure, given: Variables, top = false): Value {
  const times = node.inputs?.some(({ id }) => id === "times")
    ? null
    : (own(given, "times") ?? null);
  if (times === null) return claim(run, rollCard(run, node, given, top));
  const length = run.repeats(toNumber(times, run));
  return Array.from({ length }, () => claim(run, rollCard(run, node, given, false)));
}

export function rollCard(run: Run, node: Procedure, given: Variables, top: boolean): Card {
  return run.within({ what: "procedure", key: node.key, name: node.name }, () => {
    const frame = new Frame(run, withCopies(run, bindInputs(run, node, given)), top);
    const keep = keepInputs(run, node, frame.scope);
    const finish = node.sheet && startSheet(run, node, frame.scope, top);
    const [{ scope, says }, { trace = [] }] = [frame, run];
    try {
      frame.steps(node.steps ?? []);
    } catch (error) {
      if (error instanceof Waiting && error.says !== says) error.callers.unshift({ says, trace });
      throw error;
    }
    keep();
    if (finish) return finish(says);
    const lines = (node.card ?? [])
      .map((line) => cardLine(line, scope, (expr, names) => run.value(expr, names)))
      .filter(({ parts }) => plain(parts));
    const name = wordsOf(own(scope, "name") ?? null) || node.name;
    return { type: "card", key: node.key, name, says, lines, steps: scope };
  });
}

export class Frame {
  readonly says: Part[][] = [];
  stopped = false;
  /** The entry whose effects are running, as a prefix for slots. */
  private owner = "";
  /** The procedure's values of the names that those effects keep to themselves. */
  private hidden = new Map<string, Value | undefined>();
  private readonly uses = new Map<string, number>();

  constructor(
    private readonly run: Run,
    readonly scope: Variables,
    private readonly top: boolean,
  ) {}

  steps(steps: Step[]): void {
    for (const step of steps) if (!this.stopped) this.step(step);
  }

  private step(step: Step): void {
    const { run, scope } = this;
    run.spend(1);
    switch (step.type) {
      case "say":
      case "stop": {
        const { parts } = fill(run, step.text, scope);
        if (parts.length) this.says.push(parts);
        this.stopped = step.type === "stop";
        break;
      }
      case "if": {
        const record: Trace = { what: "test", source: step.source, held: false };
        record.held = run.within(record, () => run.value(step.expr, scope) as boolean);
        this.steps(record.held ? step.steps : step.otherwise);
        break;
      }
      case "repeat":
        repeat(run, step, run.whole(step.times, scope), () => {
          this.steps(step.steps);
          return this.stopped || run.value(step.until, scope);
        });
        break;
      case "each":
        for (const item of run.value(step.items, scope) as Value[]) {
          scope[step.name] = item;
          this.steps(step.steps);
        }
        break;
      case "apply":
        for (const { key } of entriesOf(run.value(step.entries, scope))) this.apply(key);
        break;
      case "ask":
        scope[step.name] = ask(run, step, scope, this.says);
        break;
      case "change":
        change(run, step, this.given(step, `${step.owner}.${step.name}`, step.how), scope);
        break;
      case "impose": {
        const [entries, rounds] = [run.value(step.expr, scope), run.whole(step.rounds, scope)];
        for (const card of asList(own(scope, step.owner) ?? null))
          if (is(card, "card"))
            for (const entry of entriesOf(entries)) impose(run, card, entry, rounds);
        break;
      }
      case "named":
        for (const item of flat(asList(run.value(step.names, scope))))
          for (const name of this.namedBy(item)) this.assign({ ...step, type: step.how, name });
        break;
      default:
        this.assign(step);
    }
  }

  /** The steps that its entries, or else its words, are the names of. */
  private namedBy(item: Value): string[] {
    const steps = Object.getOwnPropertyNames(this.scope);
    const entries = entriesOf(item);
    return (entries.length ? entries : wordsOf(item) ? [item] : []).map(
      (it) => steps.find((step) => same(it, step)) ?? refuse("no-name", wordsOf(it)),
    );
  }

  /** Effects that other effects apply see the procedure's steps, not those effects' own names. */
  private apply(key: string): void {
    const node = this.run.node(key);
    if (node.type !== "entry" || !node.effects) return;
    const { effects, locals = [], name } = node;
    const { owner, hidden } = this;
    this.swap();
    this.owner = `${key}:`;
    this.hidden = new Map(locals.map((local) => [local, undefined]));
    this.swap();
    this.run.within({ what: "effects", key, name }, () => this.steps(effects));
    this.swap();
    this.owner = owner;
    this.hidden = hidden;
    this.swap();
  }

  private swap(): void {
    for (const [name, value] of this.hidden) {
      this.hidden.set(name, own(this.scope, name));
      if (value === undefined) Reflect.deleteProperty(this.scope, name);
      else this.scope[name] = value;
    }
  }

  private assign(step: AssignStep): void {
    const [{ run, scope }, { type: how, name }] = [this, step];
    const value = this.given(step, name, how);
    const fresh = changed(run, own(scope, name) ?? null, how, value);
    if (sizeOf((scope[name] = fresh)) > RESULT_LENGTH) refuse("long", RESULT_LENGTH);
  }

  /** The value after a step's colon, unless the reader has chosen another. */
  private given({ source, expr }: Formula, name: string, how: AssignStep["type"]): Value {
    const { run, scope } = this;
    const record: Trace = { what: "step", how, name, source, value: null };
    const slot = this.top ? this.slot(name) : undefined;
    const choice = slot === undefined ? undefined : own(run.chosen, slot);
    const before = run.rolled;
    const value = run.within(record, () =>
      settle(run, choice ? chosenValue(run, choice, expr, scope) : run.value(expr, scope)),
    );
    record.value = value;
    if (choice) record.note = "chosen";
    if (slot !== undefined && (choice || run.rolled > before)) {
      record.slot = slot;
      if (typeof expr === "object" && expr.op === "call" && run.node(expr.key).type === "table")
        record.table = expr.key;
    }
    return value;
  }

  /** `health` the first time that it is set or changed, then `health#2` and so on. */
  private slot(name: string): string {
    const slot = this.owner + name;
    const use = (this.uses.get(slot) ?? 0) + 1;
    this.uses.set(slot, use);
    return use > 1 ? `${slot}#${use}` : slot;
  }
}
