// All that rollers need from their surroundings: a page of the site, or an embed on a foreign one.
import type { Expr, Input, Key, Table } from "../engine/program";
import type { Program } from "../engine/run";
import type { Refusal, Value } from "../engine/values";
import type { Writing } from "../site/files";
import type { Ask, Store } from "../store/contents";
import type { Nodes } from "./nodes";

export interface Widget {
  connect(signal: AbortSignal): void;
}
/** Gives nothing if the element's thing is gone. */
export type Start = (element: HTMLElement, host: Host) => Promise<Widget | undefined>;

/** The control of an input that takes saved cards, or an item of one. */
export interface Picker {
  element: HTMLElement;
  input: Input;
  value: Value;
  connect?(signal: AbortSignal, changed: () => void): unknown;
  /** Takes this member's id or item's name from now on, and hides. */
  hold(value: string): void;
}

/** A roller, as its pickers see it. */
export type Form = EventTarget & { pickers: Picker[] };

/** What `play/` gives the rollers, once it is loaded. */
export interface Procedures extends Pick<Program, "runProcedure"> {
  starts: { "rb-procedure": Start; "rb-flags": Start; "rb-saved"?: Start };
  /** Takes the place of `TableRoller` for a table with an input of saved cards. */
  CardTableRoller: new (element: HTMLElement, host: Host, node: Table) => Widget;
  picker(host: Host, input: Input, form: Form): Picker;
  /** Shows the card that a link holds. */
  receive(roller: Widget, link: URLSearchParams): unknown;
}

export interface Host extends Store {
  nodes: Nodes<Procedures>;
  /** The address of the page of a key. */
  url(key: Key): string;
  writing: Writing;
  word(key: string, parts?: Record<string, string | number>): string;

  // A host may leave out the rest, and their code with them.

  /** An address that gives this result again. */
  link?(key: Key, ask: Ask, text: string): string;
  /** The address to give to someone else for an address of the site. */
  share?(url: string): string;
  /** The address of the page of saved cards. */
  savedPage?: string;
  /** See store/drafts.ts. */
  draft?<T>(id: string, read: () => T): T | undefined;
  keepTyped?(id: string, box: HTMLInputElement | HTMLSelectElement): void;
  chart?(expr: Expr): HTMLElement;
  /** Called each time that a roller joins the page, to add to what it does. */
  extend?(roller: Widget, signal: AbortSignal): void;
}

/** What went wrong, in the site's words. A message that is no key of words.yml stays as it is. */
export const problemOf = (host: Host, error: unknown) =>
  host.word((error as Refusal).message, (error as Refusal).parts);

/** A document or shadow root names the host of the rollers inside it. */
export type Root = Node & { rollbookHost?: Host };

export function hostOf(element: Element): Host {
  const root: Root = element.getRootNode();
  const host = root.rollbookHost ?? (root instanceof ShadowRoot && hostOf(root.host));
  if (!host) throw new Error(`<${element.localName}> has no host`);
  return host;
}
