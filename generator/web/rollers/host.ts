// All that rollers need from their surroundings: a page of the site, or an embed on a foreign one.
import type { Expr, Key } from "../engine/program";
import type { Ask } from "./ask";
import type { Nodes } from "./nodes";
import type { Roller } from "./roller";

export interface Host {
  nodes: Nodes;
  /** The address of the page of a key. */
  url(key: Key): string;
  word(key: string, parts?: Record<string, string | number>): string;
  read<T>(name: string, otherwise: T): T;
  write(name: string, value: unknown): unknown;
  /** Calls `action` after each write of that name, until `signal` aborts. */
  watch(name: string, action: () => void, signal: AbortSignal): void;

  // A host may leave out the rest, and their code with them.

  /** An address that gives this result again. */
  link?(key: Key, ask: Ask, text: string): string;
  /** The address to give to someone else for an address of the site. */
  share?(url: string): string;
  /** The address of the page of saved cards. */
  savedPage?: string;
  chart?(expr: Expr): HTMLElement;
  /** Called each time that a roller joins the page, to add to what it does. */
  extend?(roller: Roller, signal: AbortSignal): void;
}

/** A document or shadow root names the host of the rollers inside it. */
export type Root = Node & { rollbookHost?: Host };

export function hostOf(element: Element): Host {
  const root: Root = element.getRootNode();
  const host = root.rollbookHost ?? (root instanceof ShadowRoot && hostOf(root.host));
  if (!host) throw new Error(`<${element.localName}> has no host`);
  return host;
}
