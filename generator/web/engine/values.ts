// What expressions give. All of it is plain JSON, so results can be saved and sent.
import type { Expr, Field, Key } from "./program";

/** A roll that cannot be made, with a message for the reader. */
export class Refusal extends Error {}

export type Part =
  string | { link: Key; label: string } | { dice: string; expr: Expr } | { card: Card };

export interface EntryValue {
  type: "entry";
  key: Key;
  name: string;
}
export interface TextValue {
  type: "text";
  parts: Part[];
  /** The entries that it yields. */
  entries: EntryValue[];
}
/** A cell with its braces rolled. Bare dice in `value` are rolled each time it is read. */
export interface Filled extends TextValue {
  value?: Expr;
}
export interface RowValue extends Omit<TextValue, "type"> {
  type: "row";
  total: Value;
  cells: Record<string, Filled>;
  /** The cell that is the result, where only one is. */
  cell?: Filled;
}
export interface CardLine {
  section?: string;
  label: string;
  parts: Part[];
  step?: string;
}
export interface Card {
  type: "card";
  key: Key;
  name: string;
  says: Part[][];
  lines: CardLine[];
  steps: Variables;
}
export type Value =
  | null
  | number
  | boolean
  | string
  | Value[]
  | EntryValue
  | TextValue
  | RowValue
  | Card
  | { type: "group"; fields: Record<string, Field> };
export type Variables = Record<string, Value>;

type Typed = Extract<Value, { type: string }>;

export function is<T extends Typed["type"]>(
  value: Value,
  type: T,
): value is Extract<Typed, { type: T }> {
  return typeof value === "object" && value !== null && "type" in value && value.type === type;
}

/** `record[name]`, whatever an author called the name (`constructor`, say). */
export function own<T>(record: Record<string, T> | undefined, name: string): T | undefined {
  return record && Object.hasOwn(record, name) ? record[name] : undefined;
}

export function asList(value: Value): Value[] {
  return Array.isArray(value) ? value : value === null ? [] : [value];
}

export function entriesOf(value: Value): EntryValue[] {
  return asList(value).flatMap((item) =>
    is(item, "entry") ? [item] : is(item, "row") || is(item, "text") ? item.entries : [],
  );
}

export function show(value: Value): Part[] {
  if (value === null) return [];
  if (typeof value === "number") return [String(Math.round(value * 1000) / 1000)];
  if (typeof value === "boolean") return [value ? "yes" : "no"];
  if (typeof value === "string") return [value];
  if (Array.isArray(value)) return joined(value.map(show));
  if (value.type === "entry") return [{ link: value.key, label: value.name }];
  if (value.type === "card") return [{ card: value }];
  return value.type === "group" ? [] : value.parts;
}

export function joined(items: Part[][]): Part[] {
  const full = items.filter((item) => item.length);
  if (full.some((item) => item.some((part) => typeof part === "object" && "card" in part))) {
    return full.flat();
  }
  const texts = full.map(plain);
  const gap = texts.some((text) => /[;\n]|\.$/.test(text))
    ? "\n"
    : texts.some((text) => text.includes(","))
      ? "; "
      : ", ";
  return full.flatMap((item, index) => (index ? [gap, ...item] : item));
}

export function plain(parts: Part[]): string {
  const words = parts.map((part) => {
    if (typeof part === "string") return part;
    if (!("card" in part)) return "link" in part ? part.label : part.dice;
    const { says, lines } = part.card;
    const shown = lines.map(({ section, label, parts }, index) => {
      const line = `${label}: ${plain(parts).replaceAll("\n", "\n  ")}`;
      if (!section) return line;
      const heading = section === lines[index - 1]?.section ? "" : `${section}\n`;
      return `${heading}  ${line.replaceAll("\n", "\n  ")}`;
    });
    return `\n${[...says.map(plain), ...shown].join("\n")}\n`;
  });
  return words.join("").trim();
}

/** The number that a text starts with, as in `1,200 sp` or `-0.5m`. */
export function leadingNumber(text: string): number | undefined {
  const found = /^[-+]?(\d{1,3}(,\d{3})+|\d+)(\.\d+)?(?![\d/]|d\d)/.exec(text);
  return found ? Number(found[0].replaceAll(",", "")) : undefined;
}

export function holds(value: Value): boolean {
  if (typeof value !== "object" || value === null) return Boolean(value);
  return Array.isArray(value) ? value.length > 0 : show(value).length > 0;
}

const fold = (word: string) => word.toLowerCase().replaceAll("-", " ");

/** An entry equals its id or name. Words ignore letter case, and a hyphen is a space. */
export function same(one: Value, other: Value): boolean {
  if (one === null || other === null) return one === other;
  if (typeof one !== "object" && typeof other !== "object") {
    if (typeof one !== "string" && typeof other !== "string") return Number(one) === Number(other);
  }
  const [[mine], [theirs]] = [entriesOf(one), entriesOf(other)];
  if (mine && theirs) return mine.key === theirs.key;
  const known = wordsFor(one);
  return wordsFor(other).some((word) => known.includes(word));
}

function wordsFor(value: Value): string[] {
  const [entry] = entriesOf(value);
  const names = entry ? [entry.name, entry.key.slice(entry.key.lastIndexOf("/") + 1)] : [];
  const first = is(value, "row") ? Object.values(value.cells).slice(0, 1) : [];
  return [...[value, ...first].map((each) => plain(show(each))), ...names].map(fold);
}
