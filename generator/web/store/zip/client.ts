// A page's side of frame.ts: a copy of that storage to read from, which passes each write on.
import { h } from "../../site/dom";
import { ASSETS } from "../../site/files";
import { site } from "../../site/site";
import { Area, type Backing, local } from "../area";
import { readItems, writeItems } from "../items";
import { merge } from "../merge";
import { claimArea } from "../owner";
import type { Listener } from "../page";
import type { FromFrame } from "./frame";

/** A frame whose file is missing says nothing. */
const PATIENCE_MS = 10_000;
const MOVED = "rollbook-moved";

export async function connect(listener: Listener): Promise<Backing> {
  const frame = h("iframe", { hidden: true, src: `${site.root}${ASSETS}storage.html` });
  const copy = new Map<string, string>();
  await new Promise((resolve, reject) => {
    setTimeout(reject, PATIENCE_MS);
    addEventListener("message", ({ source, data }: MessageEvent<FromFrame>) => {
      if (source !== frame.contentWindow) return;
      if ("all" in data) {
        for (const [key, text] of data.all ?? []) copy.set(key, text);
        (data.all ? resolve : reject)(undefined);
      } else if ("failed" in data) listener.failed(data.failed, data.text);
      else {
        copy.set(data.changed, data.text ?? "null");
        listener.changed(data.changed);
      }
    });
    document.head.append(frame);
  });
  // A page that the Back button brings to life has an old copy, and must not write from it.
  const refresh = (event: PageTransitionEvent) => {
    if (!event.persisted) return;
    event.stopImmediatePropagation();
    location.reload();
  };
  addEventListener("pageshow", refresh, { capture: true });
  const shared: Backing = {
    keys: () => copy.keys(),
    get: (key) => copy.get(key),
    set(key, text) {
      copy.set(key, text);
      frame.contentWindow?.postMessage([key, text], "*");
    },
  };
  gather(shared);
  return shared;
}

/** Format 1 left what was done on a page in that page's own storage. It joins the rest, once. */
function gather(shared: Backing): void {
  if (local.get(MOVED) || !Area.all(local, site.facts.edition).length) return;
  const [from, to] = [claimArea(local, site), claimArea(shared, site)];
  const mine = { items: readItems(to), lineages: {} };
  writeItems(to, merge(mine, { items: readItems(from), versions: {} }).items);
  local.set(MOVED, "yes");
}
