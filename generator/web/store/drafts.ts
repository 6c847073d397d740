// What is on a page but not yet in the store, such as half-typed inputs. It outlives a reload of
// its tab and nothing else, so that a later visit starts clean.
import { site } from "../site/site";

const KEY = `rollbook-drafts:${site.facts.edition}:${site.root}`;

interface Drafts {
  /** From before the reload, and not yet asked for. */
  left: Map<string, unknown>;
  current: Map<string, () => unknown>;
}

declare global {
  interface Window {
    rollbookDrafts?: Drafts;
  }
}

function open(): Drafts {
  const drafts: Drafts = { left: new Map(), current: new Map() };
  const put = () => {
    const now = [...drafts.current].map(([id, read]) => [id, read()]);
    const all = [...drafts.left, ...now].filter(([, value]) => value !== undefined);
    try {
      sessionStorage.setItem(KEY, JSON.stringify(all));
    } catch {
      // Blocked storage is told of where it matters: when play cannot be kept.
    }
  };
  addEventListener("pagehide", put);
  // A phone may drop a hidden tab without another event.
  document.addEventListener("visibilitychange", put);
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  try {
    if (visit?.type === "reload" || (document as { wasDiscarded?: boolean }).wasDiscarded)
      drafts.left = new Map(JSON.parse(sessionStorage.getItem(KEY) ?? "[]"));
  } catch {
    // As above.
  }
  return drafts;
}

const { left, current } = (window.rollbookDrafts ??= open());

/** Gives what `read` gave before the reload, once. `read` gives nothing if nothing is to be kept. */
export function draft<T>(id: string, read: () => T | undefined): T | undefined {
  const value = left.get(id) as T | undefined;
  left.delete(id);
  current.set(id, read);
  return value;
}

/** Keeps what the reader types or chooses. A box that is `stored` on `change` needs that until then. */
export function keepTyped(id: string, box: HTMLInputElement | HTMLSelectElement, stored = false) {
  const property = box.type === "checkbox" ? "checked" : "value";
  let typed = false;
  box.addEventListener("input", () => (typed = true));
  if (stored) box.addEventListener("change", () => (typed = false));
  const value = draft(id, () =>
    typed && box.isConnected ? Reflect.get(box, property) : undefined,
  );
  if (value === undefined || value === Reflect.get(box, property)) return;
  Reflect.set(box, property, value);
  // What counts in the next roll must be in sight.
  box.closest("details")?.toggleAttribute("open", true);
  box.dispatchEvent(new Event("input", { bubbles: true }));
  if (stored) box.dispatchEvent(new Event("change"));
}
