// What the entries that a sheet holds do to one of its values.
import { changed, repeat, withField } from "./assigning";
import { partOf } from "./fields";
import type { AssignStep, Entry, Expr, Formula, Key, Step } from "./program";
import type { Program, Run } from "./run";
import { entriesOf, type Held, own, type Value, type Variables } from "./values";

export interface Effect {
  how: AssignStep["type"];
  value: Value;
  from: { key: Key; label: string };
}

/** What effects need of the sheet that is being worked out. */
interface Sheet {
  scope: Variables;
  program: Program;
  quiet(): Run;
  once(rolls: Variables, slot: string, formula: Formula, scope: Variables): Value;
}

const inner = (step: Step): Step[] => [
  ...("steps" in step ? step.steps : []),
  ...(step.type === "if" ? step.otherwise : []),
];

/** The names that steps give a value to. `apply` may give one to any. */
export const assigned = (steps: Step[]): string[] =>
  steps.flatMap((step) => [
    ...(step.type === "apply"
      ? ["*"]
      : step.type === "change"
        ? [step.owner]
        : "expr" in step && "name" in step
          ? [step.name]
          : []),
    ...assigned(inner(step)),
  ]);

/** With a `name`, only the steps that bear on it are taken. They read it as `base`, before any effect. */
export function effectsOn(sheet: Sheet, item: Held, name = "", base: Value = null): Effect[] {
  const found: Effect[] = [];
  const uses = new Map<string, number>();

  function apply({ key, name: label, effects = [], locals = [] }: Entry, by: Key[]): void {
    const bears = (steps: Step[], on: (name: string) => boolean) =>
      assigned(steps).some((it) => it === "*" || !name || on(it));
    if (by.includes(key) || !bears(effects, (it) => it === name)) return;
    const run = sheet.quiet();
    const scope = within(sheet.scope, { [name]: base });
    for (const local of locals) scope[local] = null;
    const isLocal = (it: string) => locals.includes(it) || !Object.hasOwn(sheet.scope, it);
    const valueOf = (what: string, formula: Formula) => {
      const slot = `${key}:${what}`;
      const use = (uses.get(slot) ?? 0) + 1;
      uses.set(slot, use);
      return sheet.once(item.rolls, use > 1 ? `${slot}#${use}` : slot, formula, scope);
    };
    // Whichever value is being worked out, a test finds its own roll.
    const decided = (step: Step, expr: Expr) =>
      valueOf(`${step.type}@${places.indexOf(step)}`, { source: "", expr });
    const all = (steps: Step[]): Step[] => steps.flatMap((step) => [step, ...all(inner(step))]);
    const places = all(effects);

    const take = (step: Step): void => {
      if (!bears([step], (it) => it === name || isLocal(it))) return;
      switch (step.type) {
        case "if":
          return (decided(step, step.expr) ? step.steps : step.otherwise).forEach(take);
        case "repeat":
          return repeat(run, step, decided(step, step.times) as number, () => {
            step.steps.forEach(take);
            return decided(step, step.until);
          });
        case "change": {
          const { owner, name: field, how } = step;
          const [entry] = locals.includes(owner) ? entriesOf(own(scope, owner) ?? null) : [];
          if (!entry) return;
          const value = valueOf(`${owner}.${field}`, { ...step, type: how } as AssignStep);
          const old = how === "set" ? null : partOf(run, entry, field);
          scope[owner] = withField(entry, field, changed(run, old, how, value));
          return;
        }
        case "each":
          for (const each of decided(step, step.items) as Value[]) {
            scope[step.name] = each;
            step.steps.forEach(take);
          }
          return;
        case "apply":
          return applyAll(decided(step, step.entries), [...by, key]);
        case "set":
        case "add":
        case "take": {
          const { type: how } = step;
          // A list that this sheet does not have is of no interest to it.
          if (how !== "set" && !Object.hasOwn(scope, step.name)) return;
          const value = valueOf(step.name, step);
          if (!isLocal(step.name)) found.push({ how, value, from: { key, label } });
          else if (how === "set") scope[step.name] = value;
          else scope[step.name] = changed(run, own(scope, step.name) ?? null, how, value);
        }
      }
    };
    effects.forEach(take);
  }

  function applyAll(value: Value, by: Key[]): void {
    for (const { key } of entriesOf(value)) {
      const node = sheet.program(key);
      if (node?.type === "entry") apply(node, by);
    }
  }

  if (!item.off && !item.counted) applyAll(item.value, []);
  return found;
}

/** A scope with further names, which reads the others only when they are needed. */
export function within(outer: Variables, names: Variables): Variables {
  const scope = { ...names };
  for (const name of Object.keys(outer).filter((name) => !Object.hasOwn(names, name))) {
    Object.defineProperty(scope, name, {
      configurable: true,
      enumerable: true,
      get: () => outer[name],
      set: (value: Value) => Object.defineProperty(scope, name, { value, writable: true }),
    });
  }
  return scope;
}
