// What giving a value to a name comes to.
import { isKnown, toNumber } from "./conversions";
import { OPERATORS } from "./operators";
import type { AssignStep, RepeatStep } from "./program";
import type { Run } from "./run";
import { asList, type EntryValue, is, plain, refuse, same, type Value } from "./values";

/** Effects serve any procedure, so only the step itself tells whether it is a list or a number. */
export function changed(run: Run, old: Value, how: AssignStep["type"], value: Value): Value {
  if (how === "set") return value;
  if (!Array.isArray(old) && (old !== null || typeof value !== "object")) {
    const amount = toNumber(value, run);
    return OPERATORS[how === "add" ? "+" : "-"](toNumber(old, run), amount);
  }
  const items = asList(value).filter((item) => typeof item !== "object" || isKnown(item));
  const list = [...asList(old)];
  run.spend(list.length >> 4);
  if (how === "add") return list.concat(items);
  for (const item of items) {
    // Of two shields, it is the very one that was picked.
    let index = list.indexOf(item);
    if (index < 0 && !is(item, "card")) index = list.findIndex((each) => same(each, item));
    if (index >= 0) list.splice(index, 1);
  }
  return list;
}

/** The same entry, as one item with a value of its own for that field. */
export const withField = (entry: EntryValue, name: string, value: Value): EntryValue => ({
  ...entry,
  own: { ...entry.own, [name]: value },
});

/** Takes the rounds of a `repeat`. `ends` takes one, and tells whether it was the last. */
export function repeat(run: Run, step: RepeatStep, times: number, ends: () => unknown): void {
  for (let left = run.repeats(times); left > 0; left--) if (ends()) return;
  if (step.endless) refuse("endless", times);
}

/** Naming a row that is just a number or dice names the number, so that it is rolled only once. */
export function settle(run: Run, value: Value): Value {
  if (Array.isArray(value)) return value.map((item) => settle(run, item));
  if (!is(value, "row") || !value.cell) return value;
  const numeric = value.cell.value !== undefined || /^[-+]?[\d.]+$/.test(plain(value.parts));
  return numeric ? toNumber(value, run) : value;
}
