// What expressions give. All of it is plain JSON, so results can be saved and sent.
import type { Emphasis, Entry, Expr, Field, Key } from "./program";

/** A roll that cannot be made. Its message is a key of words.yml, with `parts` for the gaps. */
export class Refusal extends Error {
  declare parts?: Record<string, string | number>;
}

/** `why` is a key of words.yml less its `refused-`. The rest fill `{a}`, `{b}` and `{c}`. */
export function refuse(why: string, ...[a, b, c]: (string | number)[]): never {
  throw Object.assign(new Refusal(`refused-${why}`), { parts: { a, b, c } });
}

export type Part =
  | string
  | ({ emphasis?: Emphasis[] } & (
      | { words: string }
      | { link: Key; label: string }
      | { dice: string; expr: Expr }
      | { card: Card }
    ));

export interface EntryValue {
  type: "entry";
  key: Key;
  name: string;
  /** Fields in which this one item differs from the book. */
  own?: Variables;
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
  /** In a list, it has a line of its own. */
  apart?: true;
}
export interface CardLine {
  section?: string;
  label: string;
  parts: Part[];
  step?: string;
  /** Set if it is a list, whose items have a line break between them. */
  list?: true;
}
export interface Card {
  type: "card";
  key: Key;
  name: string;
  says: Part[][];
  lines: CardLine[];
  steps: Variables;
  /** Only while it is an input: which of the reader's cards it is. */
  member?: string;
  /** With this, `steps` and `lines` are only its last working-out. */
  stored?: Stored;
}
/** An item of a sheet's list. */
export interface Held {
  value: Value;
  /** What its effects rolled, by slot. */
  rolls: Variables;
  /** Not in use. */
  off?: boolean;
  /** Its effects are in the numbers of the older card that it came with. */
  counted?: boolean;
  /** Its entries as the book last had them. */
  copies?: Entry[];
}
export interface Adjustment {
  name: string;
  label: string;
  by: number;
  rounds?: number;
}
/** All that a sheet is worked out from. */
export interface Stored {
  /** What the steps rolled or chose. */
  values: Variables;
  lists: Record<string, Held[]>;
  /** What its formulas and lines rolled, by slot. */
  rolls: Variables;
  /** How far each number was moved in play or by hand, such as the damage taken. */
  changed: Record<string, number>;
  adjustments: Adjustment[];
  fixed: Record<string, number>;
  /**
   * Lines in the reader's words. One takes the place of a line for as long as that reads `over`,
   * and then stands by itself. One with a `step` is only an older card's wording, and then goes.
   */
  notes: (CardLine & { over?: string })[];
  /** What a change to the book did to it, until the reader has seen that. */
  news?: { label: string; was: string; now: string }[];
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
  return (value as Typed | null)?.type === type;
}

/** `record[name]`, whatever an author called the name (`constructor`, say). */
export function own<T>(record: Record<string, T> | undefined, name: string): T | undefined {
  return record && Object.hasOwn(record, name) ? record[name] : undefined;
}

/** Whether they would be stored as the same. */
export const alike = (one: unknown, other: unknown) =>
  JSON.stringify(one ?? null) === JSON.stringify(other ?? null);

export function asList(value: Value): Value[] {
  return Array.isArray(value) ? value : value === null ? [] : [value];
}

/** The items of a list, and of the lists in it. */
export const flat = (items: Value[]) => (items as unknown[]).flat(Infinity) as Value[];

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
  if (Array.isArray(value)) return joined(value.map(show), (value[0] as RowValue | null)?.apart);
  if (value.type === "entry") return [{ link: value.key, label: value.name }];
  if (value.type === "card") return [{ card: value }];
  return value.type === "group" ? [] : value.parts;
}

export function joined(items: Part[][], apart?: true): Part[] {
  const full = items.filter((item) => item.length);
  if (full.length < 2) return full[0] ?? [];
  if (full.some((item) => item.some((part) => typeof part === "object" && "card" in part))) {
    return full.flat();
  }
  const texts = full.map(plain);
  const gap =
    apart || texts.some((text) => /[;\n]|\.$/.test(text))
      ? "\n"
      : texts.some((text) => text.includes(","))
        ? "; "
        : ", ";
  return full.flatMap((item, index) => (index ? [gap, ...item] : item));
}

export function plain(parts: Part[]): string {
  let words = "";
  for (const part of parts) words += typeof part === "string" ? part : plainPart(part);
  return words.trim();
}

function plainPart(part: Exclude<Part, string>): string {
  if (!("card" in part))
    return "link" in part ? part.label : "dice" in part ? part.dice : part.words;
  const { says, lines } = part.card;
  const shown = lines.map(({ section, label, parts }, index) => {
    const line = `${label}: ${plain(parts).replaceAll("\n", "\n  ")}`;
    if (!section) return line;
    const heading = section === lines[index - 1]?.section ? "" : `${section}\n`;
    return `${heading}  ${line.replaceAll("\n", "\n  ")}`;
  });
  return `\n${[...says.map(plain), ...shown].join("\n")}\n`;
}

export const wordsOf = (value: Value) => plain(show(value));

/** A cell with no value. */
export const BLANK = /^[-–—]?$/;

/** The number that a text starts with, as in `1,200 sp` or `-0.5m`. */
export function leadingNumber(text: string): number | undefined {
  const found = /^[-+]?(\d{1,3}(,\d{3})+|\d+)(\.\d+)?(?![\d/]|d\d)/.exec(text);
  return found ? Number(found[0].replaceAll(",", "")) : undefined;
}

/** The number that a value starts with. A row's own counts, however its language writes it. */
export function numberIn(value: Value): number | undefined {
  const exact = is(value, "row") ? value.cell?.value : value;
  return typeof exact === "number" ? exact : leadingNumber(wordsOf(value));
}

const isNumeric = (value: Value) => typeof value === "number" || typeof value === "boolean";
const fold = (word: string) => word.toLowerCase().replaceAll("-", " ");

/** An entry equals its id or name. Words ignore letter case, and a hyphen is a space. */
export function same(one: Value, other: Value): boolean {
  if (one === null || other === null) return one === other;
  // Sums of thirds differ in their last digit.
  if (isNumeric(one) && isNumeric(other)) return Math.abs(+one - +other) < 1e-10;
  const [[mine], [theirs]] = [entriesOf(one), entriesOf(other)];
  if (mine && theirs) return mine.key === theirs.key;
  const known = wordsFor(one);
  return wordsFor(other).some((word) => known.includes(word));
}

function wordsFor(value: Value): string[] {
  const [entry] = entriesOf(value);
  const names = entry ? [entry.name, entry.key.slice(entry.key.lastIndexOf("/") + 1)] : [];
  const first = is(value, "row") ? Object.values(value.cells).slice(0, 1) : [];
  return [...[value, ...first].map(wordsOf), ...names].map(fold);
}
