// Reads an export of any format, and adds it to the reader's play.
import { recognise } from "./aliases";
import type { Play, WholeStore } from "./contents";
import { digest } from "./digest";
import { type ExportFile, ownPlay } from "./export";
import { FORMAT, migrated } from "./formats";
import { itemsOf, splitId, writeItems } from "./items";
import { type Incoming, merge, type Merged } from "./merge";
import { settle } from "./owner";
import { undoable } from "./undo";
import * as untrusted from "./untrusted";

const { list, mapping, maybe, number, record, refuse, text } = untrusted;

export interface Imported {
  /** Format 1 does not say where it comes from. */
  site?: ExportFile["site"];
  play: Partial<Play>;
  versions: Incoming["versions"];
}

function memory(given: unknown): void {
  mapping(record(given).drawn, (rows) => list(rows, number));
  mapping(record(given).kept, untrusted.value);
}

function sheet(given: unknown): void {
  const { id, card, turns = {}, out = {} } = record(given);
  text(id);
  untrusted.card(card);
  mapping(turns, number);
  record(out);
}

function played(given: unknown): void {
  const own = record(given);
  const ask = record(own.ask);
  list([own.id, own.is, ask.seed], text);
  mapping(ask.typed, text);
  list([own.before, ask.memory], memory);
  maybe(own.sheet, sheet);
  maybe(ask.cards, (cards) => mapping(cards, untrusted.value));
  maybe(own.after, memory);
  maybe(own.left, (left) => mapping(left, text));
  maybe(own.changes, (changes) => list(changes, change));
}

function change(given: unknown): void {
  const own = record(given);
  list([own.whose, own.label, own.name], text);
  list([own.before, own.after], untrusted.value);
}

function keyed(given: unknown): void {
  const { key, name, note } = record(given);
  text(key);
  list([name, note], (words) => maybe(words, text));
}

function logged(given: unknown): void {
  const roll = record(given);
  list([roll.name, roll.text, roll.url ?? ""], text);
  new Date(number(roll.time)).toISOString();
}

/** Each throws unless a value of that name has all that pages count on. */
const CHECKS = new Map<string, (given: unknown) => unknown>([
  ["cards", (given) => list(given, sheet)],
  ["acting", text],
  ["round", number],
  ["memory", memory],
  ["screen", (given) => [list(record(given).pins, keyed), text(record(given).notes)]],
  ["log", (given) => list(given, logged)],
  ["results:", (given) => list(given, played)],
  ["story:", (given) => list(given, keyed)],
]);

/** Format 1 held only cards, all of which count as saved, and the decks and trackers. */
function fromFormat1({ cards, memory }: Record<string, unknown>): Record<string, unknown> {
  const saved = list(cards, record).map((sheet, place) => ({
    id: digest(JSON.stringify([sheet, place])),
    ...sheet,
    saved: true,
  }));
  return { play: { cards: { format: 1, value: saved }, memory: { format: 1, value: memory } } };
}

/** Throws if anything in it is damaged, or of a later format. */
export function readExport(json: string): Imported {
  let file = record(JSON.parse(json));
  if (file.rollbook === "cards" && file.format === 1) file = fromFormat1(file);
  else if (file.rollbook !== "play" || file.format !== 2) refuse();
  const play = Object.entries(record(file.play)).map(([name, given]) => {
    const format = number(record(given).format);
    if (format < 1 || format > FORMAT) refuse();
    const value = migrated(name, { format, value: record(given).value });
    (CHECKS.get(name.replace(/:.*/s, ":")) ?? refuse)(value);
    return [name, value];
  });
  const site = maybe(file.site, record);
  return {
    site: site && {
      name: text(site.name),
      edition: text(site.edition),
      books: list(site.books, text),
    },
    play: Object.fromEntries(play),
    versions: mapping(file.versions ?? {}, (versions) => list(versions, text)),
  };
}

/** The file's items, with its cards under the ids that they have here. */
export function incomingOf(store: WholeStore, { play, versions }: Imported): Incoming {
  const { cards: theirs = [], acting } = play;
  const cards = recognise(store, theirs);
  const ids = new Map(theirs.map(({ id }, place) => [id, cards[place]?.id]));
  const here = (id: string) => ids.get(id) ?? id;
  const moved = Object.entries(versions).map(([item, list]) => {
    const [sort, of] = splitId(item);
    return [sort === "card" ? `card:${here(of)}` : item, list];
  });
  return {
    items: itemsOf({ ...play, cards, ...(acting && { acting: acting.replace(/^[^.]*/, here) }) }),
    versions: Object.fromEntries(moved),
  };
}

/** Merges it in, as one action to undo. `words` is what the reader is told of that. */
export function importPlay(
  store: WholeStore,
  incoming: Incoming,
  words: string,
  chosen?: string[],
): Merged {
  const merged = merge(ownPlay(store), incoming, chosen);
  undoable(store, "import", words, () => {
    store.write("lineages", merged.lineages);
    writeItems(store, merged.items);
    if (incoming.area) settle(store, incoming.area);
  });
  return merged;
}
