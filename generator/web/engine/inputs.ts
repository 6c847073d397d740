// Gives each input of a table or procedure its value.
import { holds, toNumber } from "./conversions";
import { partOf } from "./fields";
import type { Input, Procedure, Table } from "./program";
import type { Run } from "./run";
import {
  asList,
  entriesOf,
  own,
  refuse,
  same,
  type Value,
  type Variables,
  wordsOf,
} from "./values";

const YES_NO = new Map(Object.entries({ yes: true, true: true, no: false, false: false }));

/** Where the kept value of an input is found in `Memory.kept`. */
export const keptName = (key: string, id: string) => `${key.slice(0, key.indexOf("/"))}/${id}`;

export function bindInputs(run: Run, node: Table | Procedure, given: Variables): Variables {
  const scope: Variables = {};
  for (const input of node.inputs ?? []) {
    const name = keptName(node.key, input.id);
    const kept = input.keep
      ? (run.keepers[name]?.[0]?.scope[input.id] ?? run.memory.kept[name])
      : null;
    const value = own(given, input.id) ?? kept ?? fallback(run, input, scope);
    scope[input.id] = value === null ? null : convert(run, input, value, scope);
  }
  return scope;
}

/** Until its record ends, all that the node calls shares the kept inputs of this scope. */
export function shareKept(run: Run, node: Table | Procedure, scope: Variables): void {
  for (const input of node.inputs ?? []) {
    const name = keptName(node.key, input.id);
    if (input.keep)
      run.keepers = { ...run.keepers, [name]: [{ node, scope }, ...(run.keepers[name] ?? [])] };
  }
}

function fallback(run: Run, input: Input, scope: Variables): Value {
  if (input.default) return run.value(input.default.expr, scope);
  if (input.optional) return null;
  if (input.saved) return run.value({ op: "call", key: input.saved, settings: {} }, {});
  if (input.type === "number") return Math.min(Math.max(0, input.min ?? 0), input.max ?? Infinity);
  return input.choices?.[0] ?? (input.type === "list" ? [] : input.type === "text" ? "" : false);
}

function convert(run: Run, input: Input, value: Value, scope: Variables): Value {
  switch (input.type) {
    case "item": {
      if (typeof value !== "string") return value;
      const items = asList(run.value(input.among ?? false, scope));
      const named = { ...input, choices: items.map((item) => itemName(run, item)) };
      return items[choiceIndex(named, accept(named, value))] ?? null;
    }
    case "number":
      return toNumber(value, run);
    case "yes/no":
      return holds(value);
    case "list":
    case "every saved":
      return asList(value);
    case "entry":
      return entriesOf(value)[0] ?? choiceOf(input, choiceIndex(input, value)) ?? value;
    default:
      return value;
  }
}

export const itemName = (run: Run, item: Value) =>
  wordsOf(partOf(run, item, "name")) || wordsOf(item);

function choiceOf({ choices, keys }: Input, index: number): Value | undefined {
  const [name, key] = [choices?.[index], keys?.[index]];
  return name !== undefined && key ? { type: "entry", key, name } : name;
}

/** Which of the input's choices the value is, or -1. */
export function choiceIndex(input: Input, value: Value): number {
  if (input.type === "yes/no") return Number(holds(value));
  const exact = typeof value === "string" ? (input.keys ?? input.choices)?.indexOf(value) : -1;
  if (exact !== undefined && exact >= 0) return exact;
  return input.choices?.findIndex((_, index) => same(value, choiceOf(input, index) ?? null)) ?? -1;
}

/** The value for what a reader typed or picked. An entry can be given by its key. */
export function accept(input: Input, typed: string): Value {
  const wants = (what: string, which: string | number = "") =>
    refuse(what, input.label, typed, which);
  const word = typed.trim();
  if (input.type === "text") return typed;
  if (input.type === "yes/no") return YES_NO.get(word.toLowerCase()) ?? wants("yes-no");
  if (input.type === "list") return word.split(/\s*,\s*/).filter(Boolean);
  if (input.choices) {
    const path = word.toLowerCase();
    const byPath = input.keys?.findIndex(
      (key) => `/${key}`.endsWith(`/${path}`) || key.replace(/\/.*\//, "/") === path,
    );
    const listed = input.choices.slice(0, 20).join(", ") + (input.choices[20] ? "…" : "");
    return (
      choiceOf(input, choiceIndex(input, word)) ??
      choiceOf(input, byPath ?? -1) ??
      wants("choice", listed)
    );
  }
  // Which items there are is known only once the cards are.
  if (input.among) return word;
  if (input.saved) return wants("saved");
  const number = /^[-+]?\d{1,12}(\.\d+)?$/.test(word) ? Number(word) : wants("number");
  if (number < (input.min ?? number)) wants("least", input.min);
  return number > (input.max ?? number) ? wants("most", input.max) : number;
}
