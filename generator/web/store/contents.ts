// All that a reader keeps, by the name that it is stored under. Any change to these shapes, other
// than a new optional key, needs a step in formats.ts.
import type { Change, Choice, Memory } from "../engine/run";
import type { Card, Variables } from "../engine/values";

/** A card that a reader has: a saved one, or the latest result of a procedure. */
export interface Sheet {
  id: string;
  card: Card;
  saved?: boolean;
  /** Left out of the party. */
  away?: boolean;
  /** By place in `cardsIn`: each one's turn in combat, and who has left it. */
  turns?: Record<number, number>;
  out?: Record<number, boolean>;
  /** An unsaved group that is in the fight, and so does not give way to the next result. */
  fighting?: boolean;
}

/** What a reader asked of a roller. It is enough to get the same result again. */
export interface Ask {
  seed: string;
  /** Inputs, options and answers as they were typed, by id. */
  typed: Record<string, string>;
  /** Saved cards, by the id of their input. */
  cards?: Variables;
  chosen?: Record<string, Choice>;
  memory: Memory;
}

/** One result of a procedure. */
export interface Played {
  /** Also the id of its sheet. */
  id: string;
  ask: Ask;
  /** The digest of its text. */
  is: string;
  /** What it changed, as that was before. */
  before: Memory;
  after?: Memory;
  changes?: Change[];
  /** By member: the digest of what it made of a card that was just as `ask` has it. */
  left?: Record<string, string>;
  /** It waits for an answer, and so has no card yet and has changed nothing. */
  waits?: boolean;
  /** Its unsaved card, put by when the next result came. */
  sheet?: Sheet;
}

export interface Pin {
  key: string;
  /** Its name when it was pinned, to show if it leaves the book. */
  name?: string;
  note?: string;
  folded?: boolean;
}

export interface Screen {
  pins: Pin[];
  notes: string;
}

/** An entry on the way through a story. */
export interface Stop {
  key: string;
  name: string;
}

export interface Logged {
  name: string;
  text: string;
  url?: string;
  time: number;
}

/** What an export holds. */
export interface Play {
  cards: Sheet[];
  /** The member of a sheet whose turn it is. */
  acting: string;
  /** Of the fight, or 0 before its first turn. */
  round: number;
  memory: Memory;
  screen: Screen;
  /** The latest roll comes first. */
  log: Logged[];
  [procedure: `results:${string}`]: Played[];
  [kind: `story:${string}`]: Stop[];
}

/** What a site is known by: see owner.ts. */
export interface Owner {
  /** Of the top of the site. */
  paths: string[];
  /** The id of its name, and for a bundle its published address. */
  names: string[];
  books: string[];
  /** The paths at which this area was played with under format 1. */
  sharedWith?: string[];
}

/** Where an item stood when it was last exported or imported: see merge.ts. */
export interface Lineage {
  /** Its digest then. */
  is: string;
  /** The versions of it that went into files, on any device, up to that one. */
  versions: string[];
}

/** What one action changed: see undo.ts. */
export interface Undo {
  topic: string;
  /** What the reader was told. */
  words: string;
  time: number;
  /** As it was, if the action changed it. */
  settled?: string[];
  changes: {
    id: string;
    before?: unknown;
    lineage?: Lineage;
    /** The item that followed it. */
    next?: string;
    /** The digest of what the action made of it. */
    after: string;
  }[];
}

export interface Contents extends Play {
  colours: string;
  owner: Owner;
  /** The ids of other areas that the reader is no longer asked about. */
  settled: string[];
  /** By item. */
  lineages: Record<string, Lineage>;
  /** The ids of saved cards, by the ids that the same cards have elsewhere. */
  aliases: Record<string, string>;
  undo: Undo[];
  "persistence-asked": boolean;
}

export type Name = keyof Contents;

/** A page keeps these in the browser, and an embed only while it is shown. */
export interface Store {
  read<N extends Name>(name: N, otherwise: Contents[N]): Contents[N];
  write<N extends Name>(name: N, value: Contents[N]): unknown;
  /** Calls `action` after each write of that name, until `signal` aborts. */
  watch(name: Name, action: () => void, signal?: AbortSignal): void;
}

/** A store that can be gone through as a whole. */
export interface WholeStore extends Pick<Store, "read" | "write"> {
  names(): Name[];
}
