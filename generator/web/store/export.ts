// All of a reader's play as one file.
import type { SiteFacts } from "../site/files";
import type { WholeStore } from "./contents";
import { type Versioned, versioned } from "./formats";
import { playOf, readItems } from "./items";
import { exported, type Incoming, type Own } from "./merge";

export interface ExportFile {
  rollbook: "play";
  /** Of the file's own layout. Each value in `play` has its own. */
  format: 2;
  site: { name: string; edition: string; books: string[] };
  play: Record<string, Versioned>;
  versions: Incoming["versions"];
}

export const ownPlay = (store: WholeStore): Own => ({
  items: readItems(store),
  lineages: store.read("lineages", {}),
});

/** Also records that a file now holds all of it. */
export function exportPlay(
  store: WholeStore,
  { name, edition, books }: Pick<SiteFacts, "name" | "edition" | "books">,
): ExportFile {
  const own = ownPlay(store);
  const lineages = exported(own);
  store.write("lineages", lineages);
  const play = Object.entries(playOf(own.items)).map(([name, value]) => [
    name,
    versioned(name, value),
  ]);
  const versions = [...own.items.keys()].map((id) => [id, lineages[id]?.versions]);
  return {
    rollbook: "play",
    format: 2,
    site: { name, edition, books: Object.keys(books) },
    play: Object.fromEntries(play),
    versions: Object.fromEntries(versions),
  };
}
