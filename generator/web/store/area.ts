// The part of a browser's storage that holds what one edition of one site keeps.
import type { Contents, Name, WholeStore } from "./contents";
import { FORMAT, migrated, type Versioned, versioned } from "./formats";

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

/** Its keys are `rollbook:<id>:<edition>:<name>`. */
export class Area implements WholeStore {
  readonly prefix: string;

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
    const stored = this.stored(name);
    return (stored && migrated(name, stored)) ?? otherwise;
  }

  /** Throws if it cannot be stored. */
  write<N extends Name>(name: N, value: Contents[N]): void {
    // Parsing all that is there would slow typing on a large party.
    const [, format] = /^{"format":(\d+)/.exec(this.backing.get(this.prefix + name) ?? "") ?? [];
    if (Number(format) > FORMAT) throw new Error("a later version wrote this");
    this.backing.set(this.prefix + name, JSON.stringify(versioned(name, value)));
  }

  private stored(name: Name): Versioned | null {
    try {
      return JSON.parse(this.backing.get(this.prefix + name) ?? "null");
    } catch {
      return null;
    }
  }
}
