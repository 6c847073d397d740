// Takes back an action, however many items it changed. That works after a reload too.
import type { Undo, WholeStore } from "./contents";
import { digestOf, type Items, joined, readItems, writeItems } from "./items";

const LASTS_MS = 60 * 60 * 1000;
/** Older actions are forgotten beyond this, to leave room in storage for play. */
const MOST_CHARACTERS = 300_000;

const recent = (store: WholeStore) =>
  store.read("undo", []).filter(({ time }) => Date.now() - time < LASTS_MS);

/** What `undo` would take back. Each topic has its own place on a page, and its own order. */
export const lastAction = (store: WholeStore, topic: string) =>
  recent(store).findLast((action) => action.topic === topic);

/** Runs `action`, which writes to the store, and records what it changed. */
export function undoable(store: WholeStore, topic: string, words: string, action: () => unknown) {
  const [before, lineages] = [readItems(store), store.read("lineages", {})];
  const settled = store.read("settled", []);
  action();
  const after = readItems(store);
  const ids = [...new Set([...before.keys(), ...after.keys()])];
  const changes = ids.flatMap((id, place): Undo["changes"] => {
    const [was, is] = [before.get(id), digestOf(after.get(id))];
    if (before.has(id) === after.has(id) && digestOf(was) === is) return [];
    return [{ id, before: was, lineage: lineages[id], next: ids[place + 1], after: is }];
  });
  if (!changes.length) return;
  const done: Undo = { topic, words, time: Date.now(), changes };
  if (store.read("settled", []).length > settled.length) done.settled = settled;
  const all = [...recent(store), done];
  while (all.length > 1 && JSON.stringify(all).length > MOST_CHARACTERS) all.shift();
  store.write("undo", all);
}

/** An item that has changed again since then stays, but a note gets its lines back. */
export function undo(store: WholeStore, topic: string): void {
  const all = recent(store);
  const last = all.findLast((action) => action.topic === topic);
  if (!last) return;
  let items = readItems(store);
  const lineages = store.read("lineages", {});
  for (const { id, before, lineage, next, after } of [...last.changes].reverse()) {
    const now = items.get(id);
    if (digestOf(now) !== after) {
      if (now && before) items.set(id, joined(id, before, now) ?? now);
      continue;
    }
    if (before === undefined) items.delete(id);
    else items = items.has(id) ? items.set(id, before) : inserted(items, [id, before], next);
    if (lineage) lineages[id] = lineage;
    else Reflect.deleteProperty(lineages, id);
  }
  writeItems(store, items);
  store.write("lineages", lineages);
  if (last.settled) store.write("settled", last.settled);
  store.write(
    "undo",
    all.filter((action) => action !== last),
  );
}

function inserted(items: Items, item: [string, unknown], next?: string): Items {
  const all = [...items];
  const place = all.findIndex(([id]) => id === next);
  all.splice(place < 0 ? all.length : place, 0, item);
  return new Map(all);
}
