// What readers keep in their browser. Each site and edition has its own keys, because all local
// files can share one storage.
import { site } from "../site/site";
import type { Contents, Name } from "./contents";

/** Raise it, and migrate in `read`, whenever the shape of anything stored changes. */
export const FORMAT = 1;
export const prefix = `rollbook:${site.facts.id}:${site.facts.edition}:`;

declare global {
  interface Window {
    /** What could not be written. It lives on until the page closes, and can still be exported. */
    rollbookUnsaved?: Map<string, unknown>;
  }
}
const unsaved = (window.rollbookUnsaved ??= new Map<string, unknown>());

function stored(name: string): { format: number; value: unknown } | null {
  try {
    return JSON.parse(localStorage.getItem(prefix + name) ?? "null");
  } catch {
    return null;
  }
}

export function read<N extends Name>(name: N, otherwise: Contents[N]): Contents[N] {
  return (
    ((unsaved.has(name) ? unsaved.get(name) : stored(name)?.value) as Contents[N]) ?? otherwise
  );
}

/** Fires `rollbook-stored` on `document`, and `rollbook-unsaved` too if storage is full or blocked. */
export function write(name: string, value: unknown): boolean {
  try {
    if ((stored(name)?.format ?? FORMAT) > FORMAT) throw new Error("a later version wrote this");
    localStorage.setItem(prefix + name, JSON.stringify({ format: FORMAT, value }));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
    document.dispatchEvent(new CustomEvent("rollbook-unsaved"));
  }
  document.dispatchEvent(new CustomEvent("rollbook-stored", { detail: name }));
  return !unsaved.has(name);
}

/** Calls `action` whenever this or another tab changes the value, until `signal` aborts. */
export function watch(name: string, action: () => void, signal?: AbortSignal): void {
  const here = (event: Event) => (event as CustomEvent<string>).detail === name && action();
  document.addEventListener("rollbook-stored", here, { signal });
  window.addEventListener("storage", ({ key }) => key === prefix + name && action(), { signal });
}
