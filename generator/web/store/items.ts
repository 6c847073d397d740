// Play as items: the smallest parts that are compared, merged and undone, each as a whole.
import { alike } from "../engine/values";
import type { Logged, Name, Pin, Play, Played, Sheet, WholeStore } from "./contents";
import { digest } from "./digest";
import { joinLogs } from "./log";
import { joinNotes, joinPins } from "./screen";

/**
 * In their order, by id: `card:<id>`, `results:<procedure>`, `acting`, `round`, `drawn:<table>`,
 * `kept:<input>`, `pin:<key>`, `notes`, `story:<kind>` and `log`.
 */
export type Items = Map<string, unknown>;

/** A procedure's results go together with its current card, unless that is saved. */
export interface Results {
  played: Played[];
  sheet?: Sheet;
}

export function splitId(id: string): [sort: string, of: string] {
  const [sort = "", ...rest] = id.split(":");
  return [sort, rest.join(":")];
}

const isPlay = (name: Name) =>
  /^(cards|acting|round|memory|screen|log)$|^(results|story):/.test(name);

export const digestOf = (item: unknown) => digest(JSON.stringify(item ?? null));

export function itemsOf({ cards = [], memory, screen, ...rest }: Partial<Play>): Items {
  const items: Items = new Map();
  const histories = Object.entries(rest).filter(([name]) => name.startsWith("results:"));
  for (const sheet of cards) {
    const [name, played] =
      histories.find(([, played]) => (played as Played[]).at(-1)?.id === sheet.id) ?? [];
    if (name && !sheet.saved) items.set(name, { played, sheet });
    else items.set(`card:${sheet.id}`, sheet);
  }
  for (const sort of ["drawn", "kept"] as const)
    for (const [of, value] of Object.entries(memory?.[sort] ?? {}))
      items.set(`${sort}:${of}`, value);
  for (const pin of screen?.pins ?? []) items.set(`pin:${pin.key}`, pin);
  if (screen?.notes) items.set("notes", screen.notes);
  for (const [name, value] of Object.entries(rest))
    if (!items.has(name)) items.set(name, name.startsWith("results:") ? { played: value } : value);
  return items;
}

export function playOf(items: Items): Partial<Play> {
  const cards: Sheet[] = [];
  const memory: Play["memory"] = { drawn: {}, kept: {} };
  const screen: Play["screen"] = { pins: [], notes: "" };
  const rest: Record<string, unknown> = {};
  for (const [id, item] of items) {
    const [sort, of] = splitId(id);
    if (sort === "card") cards.push(item as Sheet);
    else if (sort === "drawn" || sort === "kept") memory[sort][of] = item as never;
    else if (sort === "pin") screen.pins.push(item as Pin);
    else if (sort === "notes") screen.notes = item as string;
    else if (sort === "results") {
      const { played, sheet } = item as Results;
      if (sheet && !items.has(`card:${sheet.id}`)) cards.push(sheet);
      rest[id] = played;
    } else rest[id] = item;
  }
  return { cards, memory, screen, ...rest };
}

export function readItems(store: WholeStore): Items {
  const stored = store.names().filter(isPlay).sort();
  const values = stored.map((name) => [name, store.read(name, null as never)]);
  return itemsOf(Object.fromEntries(values.filter(([, value]) => value !== null)));
}

/** Makes the store hold these and no others. It writes only what differs, and the cards last. */
export function writeItems(store: WholeStore, items: Items): void {
  const [now, wanted]: Record<string, unknown>[] = [playOf(readItems(store)), playOf(items)];
  for (const name of Object.keys({ ...now, ...wanted }).reverse())
    if (!alike(now?.[name], wanted?.[name]))
      store.write(name as Name, (wanted?.[name] ?? null) as never);
}

/** Two versions of an item as one that lacks nothing of either, if its sort allows that. */
export function joined(id: string, own: unknown, other: unknown): unknown {
  const [sort] = splitId(id);
  if (sort === "pin") return joinPins(own as Pin, other as Pin);
  if (sort === "notes") return joinNotes(own as string, other as string);
  if (sort === "log") return joinLogs(own as Logged[], other as Logged[]);
}
