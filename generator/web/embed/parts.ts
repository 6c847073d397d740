// An embed's script comes in parts. They load one by one from a site, or stand together in a snippet.
import type { Node } from "../engine/program";
import type { Counting } from "../engine/run";
import type { Procedures, Start } from "../rollers/host";
import type { Roller } from "../rollers/roller";
import type { DataScript, SiteFacts } from "../site/files";

/** See `_facts` in rollbook/render/assets/embeds.py. */
export interface EmbedFacts extends SiteFacts {
  /** By book. */
  credits: Record<string, string>;
  /** The `version` of the present `embed.js`. */
  script?: string;
}

/** Where an embed comes from. A cached `embed.js` may be older than the rest, so only add to it. */
export interface Source {
  /** The top of the site. Empty for a snippet of a site that has no address. */
  root: string;
  facts: EmbedFacts;
  /** Gives what a script of `assets/rollbook/` offers. */
  file(name: string): Promise<unknown>;
  /** What a snippet carries. */
  nodes?: Node[];
}

export interface Parts {
  table: (element: HTMLElement, source: Source) => Promise<void>;
  dialog: (key: string) => Promise<void>;
  dice: { start: Start; css: string };
  options: { showInForce(roller: Roller, signal: AbortSignal): void; css: string };
  counting: Counting;
  procedures: { procedures: Procedures; css: string };
}

export function offer<Name extends keyof Parts>(name: Name, part: Parts[Name]): void {
  const script = document.currentScript as DataScript;
  script.rollbook = { ...(script.rollbook as object), [name]: part };
}
