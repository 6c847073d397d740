// Cards and values from a link or a file. Each is rebuilt from only what it may hold.
import type { Emphasis, Expr } from "../engine/program";
import { parseSum, sameSum } from "../engine/typed";
import type { Card, Filled, Part, Value, Variables } from "../engine/values";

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
  // Dice stay a button only if they roll what their words say.
  const expr = own.dice ? parseSum(words) : undefined;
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
    case "entry":
      return { type: "entry", key: key(own.key), name: text(own.name) };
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

/** Throws unless it is a card. */
export function card(given: unknown): Card {
  const own = record(given);
  const line = (item: unknown) => {
    const { section, label, parts, step } = record(item);
    return {
      section: maybe(section, text),
      label: text(label),
      parts: list(parts, part),
      step: maybe(step, text),
    };
  };
  return {
    type: "card",
    key: key(own.key),
    name: text(own.name),
    says: list(own.says, (said) => list(said, part)),
    lines: list(own.lines, line),
    steps: mapping(own.steps, value) as Variables,
  };
}
