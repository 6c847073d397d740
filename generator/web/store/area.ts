// The part of a browser's storage that holds what one edition of one site keeps.
import type { Contents, Name, WholeStore } from "./contents";
import { FORMAT, migrated, type Versioned, versioned } from "./formats";
import { frozen, pack, type Packed, renewed, unpack } from "./packing";

/** `localStorage`, or what stands in for it. */
export interface Backing {
  keys(): Iterable<string>;
  get(key: string): string | null | undefined;
  /** Throws if storage is full or blocked. */
  set(key: string, text: string): unknown;
}

/** Each of these throws where storage is blocked. */
export const local: Backing = {
  keys: () => Object.keys(localStorage),
  get: (key) => localStorage.getItem(key),
  set: (key, text) => localStorage.setItem(key, text),
};

const HOLDS_CARDS = /^(cards|undo|results:.*)$/;

/** What a stored text holds. Nothing if it is damaged. */
export function decoded(name: Name, text: string): unknown {
  try {
    const stored: Versioned | (Versioned & Packed) = JSON.parse(text);
    return migrated(name, "parts" in stored ? { ...stored, value: unpack(stored) } : stored);
  } catch {
    return undefined;
  }
}

/** Its keys are `rollbook:<id>:<edition>:<name>`. */
export class Area implements WholeStore {
  readonly prefix: string;
  /** Cards are large, and read many times for each tap. All readers share them, frozen. */
  private readonly known = new Map<Name, { text: string; value: unknown }>();

  constructor(
    readonly backing: Backing,
    readonly id: string,
    readonly edition: string,
  ) {
    this.prefix = `rollbook:${id}:${edition}:`;
  }

  /** Those of every site in this storage, but never of another edition. */
  static all(backing: Backing, edition: string): Area[] {
    const keys = [...backing.keys()].map((key) => key.split(":"));
    const own = keys.filter((parts) => parts[0] === "rollbook" && parts[2] === edition);
    return [...new Set(own.map(([, id = ""]) => id))].map((id) => new Area(backing, id, edition));
  }

  names(): Name[] {
    const own = [...this.backing.keys()].filter((key) => key.startsWith(this.prefix));
    return own.map((key) => key.slice(this.prefix.length) as Name);
  }

  read<N extends Name>(name: N): Contents[N] | undefined;
  read<N extends Name>(name: N, otherwise: Contents[N]): Contents[N];
  read(name: Name, otherwise?: unknown): unknown {
    const text = this.backing.get(this.prefix + name) ?? "null";
    if (!HOLDS_CARDS.test(name)) return decoded(name, text) ?? otherwise;
    const old = this.known.get(name);
    // The browser gives the very same string next time, which then takes no time to compare.
    if (old?.text === text) old.text = text;
    else {
      // Views keep what they have drawn of the cards that another tab left alone.
      const value = decoded(name, text);
      this.known.set(name, { text, value: value && renewed(old?.value, value) });
    }
    return this.known.get(name)?.value ?? otherwise;
  }

  /** Throws if it cannot be stored. */
  write<N extends Name>(name: N, value: Contents[N]): void {
    // Parsing all that is there would slow typing on a large party.
    const [, format] = /^{"format":(\d+)/.exec(this.backing.get(this.prefix + name) ?? "") ?? [];
    if (Number(format) > FORMAT) throw new Error("a later version wrote this");
    const plain = versioned(name, value);
    const cards = HOLDS_CARDS.test(name) && value && frozen(value as object);
    const text = cards ? pack(plain.format, cards) : JSON.stringify(plain);
    this.backing.set(this.prefix + name, text);
    if (cards) this.known.set(name, { text, value: cards });
  }
}
