// Cards and values from a link or a file. Each is rebuilt from only what it may hold.
import type { Emphasis, Entry, Expr } from "../engine/program";
import { parseSum, sameSum } from "../engine/typed";
import type {
  Card,
  CardLine,
  Filled,
  Held,
  Part,
  Stored,
  Value,
  Variables,
} from "../engine/values";

type Unknown = Record<string, unknown>;

export function refuse(): never {
  throw new TypeError("not what a card holds");
}

export const text = (given: unknown) => (typeof given === "string" ? given : refuse());
export const maybe = <T>(given: unknown, each: (item: unknown) => T) =>
  given === undefined ? given : each(given);
const key = (given: unknown) =>
  /^[^/\\.][^\\?#]*$/.test(text(given)) && !text(given).includes("..") ? text(given) : refuse();

export const record = (given: unknown) =>
  typeof given === "object" && given && !Array.isArray(given) ? (given as Unknown) : refuse();

export const list = <T>(given: unknown, each: (item: unknown) => T) =>
  Array.isArray(given) ? given.map((item) => each(item)) : refuse();

export const mapping = <T>(given: unknown, each: (item: unknown) => T) =>
  Object.fromEntries(Object.entries(record(given)).map(([name, item]) => [name, each(item)]));

export const number = (given: unknown) => (Number.isFinite(given) ? (given as number) : refuse());

const EMPHASES: Record<Emphasis, true> = { strong: true, em: true, s: true };
const emphasis = (given: unknown) =>
  Object.hasOwn(EMPHASES, text(given)) ? (given as Emphasis) : refuse();

function part(given: unknown): Part {
  if (typeof given === "string") return given;
  const own = record(given);
  const style = own.emphasis ? { emphasis: list(own.emphasis, emphasis) } : undefined;
  if (own.link) return { link: key(own.link), label: text(own.label), ...style };
  if (own.card) return { card: card(own.card), ...style };
  const words = text(own.words ?? own.dice);
  // Dice stay a button only if they roll what their words say, in whichever language.
  const expr = own.dice ? parseSum(words.replace(/(?!x)\p{L}/giu, "d")) : undefined;
  if (expr && sameSum(expr, own.expr as Expr)) return { dice: words, expr, ...style };
  return style ? { words, ...style } : words;
}

function filled(given: unknown): Filled {
  const { parts, entries, value } = record(given);
  const entry = (item: unknown) => ({
    type: "entry" as const,
    key: key(record(item).key),
    name: text(record(item).name),
  });
  // The engine refuses an expression that is too large, and runs no code.
  return {
    type: "text",
    parts: list(parts, part),
    entries: list(entries, entry),
    value: value as Filled["value"],
  };
}

export function value(given: unknown): Value {
  if (given === null || typeof given !== "object") return given as Value;
  if (Array.isArray(given)) return given.map(value);
  const own = record(given);
  switch (own.type) {
    case "card":
      return card(own);
    case "entry": {
      const worn = maybe(own.own, variables);
      return { type: "entry", key: key(own.key), name: text(own.name), ...(worn && { own: worn }) };
    }
    case "text":
      return filled(own);
    case "row": {
      const cell = own.cell ? filled(own.cell) : undefined;
      return {
        ...filled(own),
        type: "row",
        total: value(own.total ?? null),
        cells: mapping(own.cells, filled),
        cell,
      };
    }
    case "group":
      return { type: "group", fields: record(own.fields) } as Value;
  }
  return refuse();
}

const variables = (given: unknown): Variables => mapping(given, value);

function line(given: unknown): CardLine {
  const { section, label, parts, step, list: listed } = record(given);
  return {
    section: maybe(section, text),
    label: text(label),
    parts: list(parts, part),
    step: maybe(step, text),
    list: listed === true || undefined,
  };
}

/** Its fields and effects are the engine's to refuse, but they link to nothing but keys. */
function copy(given: unknown): Entry {
  JSON.stringify(given, (name, item: unknown) =>
    name === "key" && typeof item !== "object" ? key(item) : item,
  );
  const own = record(given);
  return { ...own, type: "entry", key: key(own.key), name: text(own.name) };
}

function held(given: unknown): Held {
  const own = record(given);
  return {
    value: value(own.value ?? null),
    rolls: variables(own.rolls),
    off: maybe(own.off, Boolean),
    counted: maybe(own.counted, Boolean),
    copies: maybe(own.copies, (all) => list(all, copy)),
  };
}

function stored(given: unknown): Stored {
  const own = record(given);
  const adjustment = (item: unknown) => {
    const { name, label, by, rounds } = record(item);
    return { name: text(name), label: text(label), by: number(by), rounds: maybe(rounds, number) };
  };
  const news = (item: unknown) => {
    const { label, was, now } = record(item);
    return { label: text(label), was: text(was), now: text(now) };
  };
  return {
    values: variables(own.values),
    lists: mapping(own.lists, (items) => list(items, held)),
    rolls: variables(own.rolls),
    changed: mapping(own.changed, number),
    adjustments: list(own.adjustments, adjustment),
    fixed: mapping(own.fixed, number),
    notes: list(own.notes, (note) => ({ ...line(note), over: maybe(record(note).over, text) })),
    news: maybe(own.news, (all) => list(all, news)),
  };
}

/** Throws unless it is a card. */
export function card(given: unknown): Card {
  const own = record(given);
  return {
    type: "card",
    key: key(own.key),
    name: text(own.name),
    says: list(own.says, (said) => list(said, part)),
    lines: list(own.lines, line),
    steps: variables(own.steps),
    stored: maybe(own.stored, stored),
  };
}
