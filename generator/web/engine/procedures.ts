// Runs the steps of a procedure, and makes its card.
import { call, evaluate, fill, settle, toNumber, whole } from "./expressions";
import { bindInputs, keptName } from "./inputs";
import { OPERATORS } from "./operators";
import type { Expr, Procedure, Step } from "./program";
import type { Choice, Run, Trace } from "./run";
import {
  asList,
  type Card,
  entriesOf,
  holds,
  is,
  leadingNumber,
  own,
  type Part,
  plain,
  Refusal,
  same,
  show,
  type Value,
  type Variables,
} from "./values";

type Assignment = Extract<Step, ["set" | "add" | "take", ...unknown[]]>;

/** Gives a card, or a list of them if `times` is given. Only `top` steps can be locked. */
export function runProcedure(run: Run, node: Procedure, given: Variables, top = false): Value {
  const times = node.inputs?.some(({ id }) => id === "times")
    ? null
    : (own(given, "times") ?? null);
  if (times === null) return card(run, node, given, top);
  return Array.from({ length: run.repeats(whole(run, times)) }, () =>
    card(run, node, given, false),
  );
}

function card(run: Run, node: Procedure, given: Variables, top: boolean): Card {
  return run.within({ what: "procedure", key: node.key, name: node.name }, () => {
    const frame = new Frame(run, bindInputs(run, node, given), top);
    frame.steps(node.steps ?? []);
    const { scope, says } = frame;
    for (const { id, keep } of node.inputs ?? []) {
      if (keep) run.memory.kept[keptName(node.key, id)] = own(scope, id) ?? null;
    }
    const lines = (node.card ?? [])
      .map(({ text, ...line }) => ({ ...line, parts: fill(run, text, scope).parts }))
      .filter(({ parts }) => plain(parts));
    const name = plain(show(own(scope, "name") ?? null)) || node.name;
    return { type: "card", key: node.key, name, says, lines, steps: scope };
  });
}

export class Frame {
  readonly says: Part[][] = [];
  stopped = false;
  /** The entry whose effects are running, as a prefix for slots. */
  private owner = "";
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
    const value = (expr: Expr) => evaluate(run, expr, scope);
    run.spend(1);
    switch (step[0]) {
      case "say":
      case "stop": {
        const { parts } = fill(run, step[1], scope);
        if (parts.length) this.says.push(parts);
        this.stopped = step[0] === "stop";
        break;
      }
      case "if": {
        const record: Trace = { what: "test", source: step[1][0], held: false };
        record.held = run.within(record, () => holds(value(step[1][1])));
        this.steps(record.held ? step[2] : step[3]);
        break;
      }
      case "repeat":
        for (let left = run.repeats(whole(run, value(step[1]))); left > 0; left--) {
          this.steps(step[3]);
          if (this.stopped || holds(value(step[2]))) break;
        }
        break;
      case "each":
        for (const item of asList(value(step[2]))) {
          scope[step[1]] = item;
          this.steps(step[3]);
        }
        break;
      case "apply":
        for (const { key } of entriesOf(value(step[1]))) this.apply(key);
        break;
      default:
        this.assign(step);
    }
  }

  private apply(key: string): void {
    const node = this.run.node(key);
    const effects = node.type === "entry" && node.effects;
    if (!effects) return;
    const outer = this.owner;
    this.owner = `${key}:`;
    this.run.within({ what: "effects", key, name: node.name }, () => this.steps(effects));
    this.owner = outer;
  }

  private assign([how, name, source, expr]: Assignment): void {
    const { run, scope } = this;
    const record: Trace = { what: "step", how, name, source, value: null };
    const slot = this.top ? this.slot(name) : undefined;
    const choice = slot === undefined ? undefined : own(run.chosen, slot);
    const before = run.rolled;
    const value = run.within(record, () =>
      settle(run, choice ? this.chosen(choice, expr) : evaluate(run, expr, scope)),
    );
    record.value = value;
    if (choice) record.note = "chosen";
    if (slot !== undefined && (choice || run.rolled > before)) {
      record.slot = slot;
      if (typeof expr === "object" && expr[0] === "call" && run.node(expr[1]).type === "table")
        record.table = expr[1];
    }
    const old = own(scope, name) ?? null;
    if (how === "set") {
      scope[name] = value;
    } else if (Array.isArray(old) || (old === null && typeof value === "object")) {
      const items = asList(value).filter((item) => typeof item !== "object" || holds(item));
      run.spend(asList(old).length >> 4);
      scope[name] = how === "add" ? [...asList(old), ...items] : without(asList(old), items);
    } else {
      scope[name] =
        OPERATORS[how === "add" ? "+" : "-"]?.([old, toNumber(run, value)], (each) =>
          toNumber(run, each),
        ) ?? null;
    }
  }

  /** `health` the first time that it is set or changed, then `health#2` and so on. */
  private slot(name: string): string {
    const slot = this.owner + name;
    const use = (this.uses.get(slot) ?? 0) + 1;
    this.uses.set(slot, use);
    return use > 1 ? `${slot}#${use}` : slot;
  }

  private chosen(choice: Choice, expr: Expr): Value {
    const { run, scope } = this;
    if ("value" in choice) return choice.value;
    const target = typeof expr === "object" && expr[0] === "call" ? expr : undefined;
    const table = target && run.node(target[1]);
    const pick = (rows: number[]) => (target ? call(run, target[1], target[2], scope, rows) : null);
    if ("rows" in choice) return pick(choice.rows);
    const { typed } = choice;
    const number = /^[-+]?[\d.]+$/.test(typed) ? leadingNumber(typed) : undefined;
    if (number !== undefined || table?.type !== "table") {
      return number ?? (/^(yes|no)$/i.test(typed) ? typed.toLowerCase() === "yes" : typed);
    }
    const names = (table.rows ?? []).map(({ cells }) => {
      const [piece] = cells[0]?.text ?? [];
      const entry: Value =
        typeof piece === "object" && piece[0] === "link"
          ? { type: "entry", key: piece[1], name: piece[2] }
          : null;
      return entry ?? (typeof piece === "string" ? piece : null);
    });
    return pick(
      typed.split(/\s*,\s*/).map((word) => {
        const row = names.findIndex((name) => same(name, word));
        if (row < 0) throw new Refusal(`${table.name} has no row "${word}"`);
        return row;
      }),
    );
  }
}

function without(items: Value[], unwanted: Value[]): Value[] {
  const left = [...items];
  for (const item of unwanted) {
    const index = left.findIndex((each) => (is(item, "card") ? each === item : same(each, item)));
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}
