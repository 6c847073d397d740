// Decks and trackers.
import type { Memory } from "../engine/run";
import type { Store } from "./contents";

export const readMemory = (store: Store) => store.read("memory", { drawn: {}, kept: {} });

export function remember(store: Store, { drawn, kept }: Partial<Memory>): void {
  const old = readMemory(store);
  const memory = { drawn: { ...old.drawn, ...drawn }, kept: { ...old.kept, ...kept } };
  if (JSON.stringify(memory) !== JSON.stringify(old)) store.write("memory", memory);
}
