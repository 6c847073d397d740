// What the unit tests of this folder share.
import { Area, type Backing } from "./area";
import type { Sheet } from "./contents";

export function storage(entries: Record<string, unknown> = {}): Backing & Map<string, string> {
  return new Map(
    Object.entries(entries).map(([key, value]) => [key, JSON.stringify({ format: 1, value })]),
  );
}

/** A browser that has stored nothing. */
export const fresh = () => new Area(storage(), "site", "player");

export function hero(id: string, health: number, more: Partial<Sheet> = { saved: true }): Sheet {
  const [key, steps] = ["b/procedure/hero", { health }];
  return { id, card: { type: "card", key, name: id, says: [], lines: [], steps }, ...more };
}
