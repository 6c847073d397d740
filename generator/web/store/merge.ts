// Brings play from elsewhere together with the reader's own.
//
// Clocks differ, and the later of two changes need not know of the earlier. So an export lists the
// versions that each item went through. One replaces the reader's own only if it comes from that
// very version.
import { alike } from "../engine/values";
import type { Lineage } from "./contents";
import { digestOf, type Items, joined, type Results } from "./items";

const MOST_VERSIONS = 50;

export interface Own {
  items: Items;
  lineages: Record<string, Lineage>;
}

export interface Incoming {
  items: Items;
  versions: Record<string, string[]>;
  /** The id of the area that it comes from, if not from a file. */
  area?: string;
}

export interface Merged extends Own {
  added: string[];
  updated: string[];
  /** These differ, and the reader's own stay. */
  kept: string[];
}

/** The lineages as they are once a file holds these items. */
export function exported({ items, lineages }: Own): Own["lineages"] {
  const next = (id: string, item: unknown): Lineage => {
    const [is, versions] = [digestOf(item), lineages[id]?.versions ?? []];
    if (is === lineages[id]?.is && versions.length) return { is, versions };
    return { is, versions: [...versions, digestOf([versions.at(-1), is])].slice(-MOST_VERSIONS) };
  };
  // That of a deleted item stays, in case the item comes back.
  return {
    ...lineages,
    ...Object.fromEntries([...items].map(([id, item]) => [id, next(id, item)])),
  };
}

/** Whether there is play that no file holds. Rolls in the log do not count. */
export const needsBackup = ({ items, lineages }: Own) =>
  [...items].some(([id, item]) => id !== "log" && lineages[id]?.is !== digestOf(item));

/** The items that are `chosen` are taken even where the reader's own would stay. */
export function merge(own: Own, incoming: Incoming, chosen: string[] = []): Merged {
  const [items, lineages] = [new Map(own.items), { ...own.lineages }];
  const merged: Merged = { items, lineages, added: [], updated: [], kept: [] };
  for (const [id, theirs] of incoming.items) {
    const [mine, versions] = [items.get(id), incoming.versions[id] ?? []];
    const { is, versions: known = [] } = lineages[id] ?? {};
    const seen = known.includes(versions.at(-1) ?? "");
    const newer = !seen && is === digestOf(mine) && versions.includes(known.at(-1) ?? "");
    let next = theirs;
    if (!items.has(id)) merged.added.push(id);
    else if (!alike(mine, theirs)) {
      const both = joined(id, mine, theirs);
      // An older note would bring back the lines that were deleted since.
      const joins = both !== undefined && (id === "log" || (!seen && !newer));
      if (joins) next = both;
      else if (chosen.includes(id)) next = both ?? theirs;
      else if (!newer) {
        if (!alike(mine, both)) merged.kept.push(id);
        continue;
      }
      if (!alike(mine, next)) merged.updated.push(id);
    }
    items.set(id, next);
    const all = [...known.filter((version) => !versions.includes(version)), ...versions];
    lineages[id] = { is: digestOf(theirs), versions: all.slice(-MOST_VERSIONS) };
  }
  keepCurrentCards(merged, incoming);
  return merged;
}

/** A procedure's current card may have been saved elsewhere, and played on here. */
function keepCurrentCards({ items, added, kept }: Merged, incoming: Incoming): void {
  for (const id of kept.filter((id) => id.startsWith("results:"))) {
    const { sheet } = items.get(id) as Results;
    const card = `card:${sheet?.id}`;
    if (!added.includes(card)) continue;
    items.set(card, { ...sheet, saved: true });
    if (!alike(items.get(card), incoming.items.get(card))) kept.push(card);
  }
}
