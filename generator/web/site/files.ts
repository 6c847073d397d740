// Loads a site's data on demand. Only classic scripts are used, since those work from file:// too.

/** How the site's language writes. */
export interface Writing {
  language: string;
  /** The decimal mark. */
  point: string;
  /** What follows the figures of a percentage. */
  percent: string;
  /** Those that stand for a die, besides `d`. */
  letters: string;
}

/** What `site.js` holds: see rollbook/render/assets/files.py. */
export interface SiteFacts extends Writing {
  id: string;
  name: string;
  /** Where the site is published, or empty. */
  url: string;
  edition: "player" | "gm";
  version: string;
  directoryUrls: boolean;
  /** Titles by id. */
  books: Record<string, string>;
  /** How many files each folder of data is split into. */
  shardCounts: Record<string, number>;
  words: Record<string, string>;
}

export type DataScript = HTMLScriptElement & { rollbook?: unknown; version?: string };
export const ASSETS = "assets/rollbook/";

/**
 * Runs a script, and gives the value that it left on its own element, if any. Data of another
 * `version` than a given one is refused, and fires `rollbook-outdated` on `document`.
 */
export function load(url: string, version?: string): Promise<unknown> {
  const script: DataScript = document.createElement("script");
  return new Promise((resolve, reject) => {
    const fail = (script.onerror = () => reject(new Error(`cannot load ${url}`)));
    script.onload = () => {
      if (!version || (script.version ?? version) === version) return resolve(script.rollbook);
      document.dispatchEvent(new Event("rollbook-outdated"));
      fail();
    };
    script.src = url;
    document.head.append(script);
  }).finally(() => script.remove());
}

/** The same sum as in rollbook/render/assets/shards.py. */
function shard(key: string, count: number): number {
  let total = 0;
  for (const char of key) total = (total * 31 + (char.codePointAt(0) ?? 0)) % 1_000_003;
  return total % count;
}

/** One site: this page's, or the one that an embed comes from. */
export class Site {
  readonly #loaded = new Map<string, Promise<unknown>>();

  /** `root` is the address of the top of the site, with its closing slash. */
  constructor(
    readonly root: string,
    readonly facts: SiteFacts,
    private readonly fetch: (path: string) => Promise<unknown>,
  ) {}

  /** A script of `assets/rollbook/`, loaded once. After a failure, the next call tries again. */
  file<T = unknown>(path: string): Promise<T> {
    let loading = this.#loaded.get(path);
    if (!loading) {
      this.#loaded.set(path, (loading = this.fetch(path)));
      loading.catch(() => this.#loaded.delete(path));
    }
    return loading as Promise<T>;
  }

  /** The value of a key in a folder of data. Only the shard that holds it is loaded. */
  async lookUp<T>(name: string, key: string): Promise<T | undefined> {
    const count = this.facts.shardCounts[name] ?? 1;
    const pairs = await this.file<[string, T][]>(`${name}/${shard(key, count)}.js`);
    return pairs.find(([each]) => each === key)?.[1];
  }

  /** The address of a page, from its Markdown path without `.md`: `book/table/id`, `book/index`. */
  page(path: string): string {
    const url = this.facts.directoryUrls
      ? `${path}/`.replace(/(^|\/)index\/$/, "$1")
      : `${path}.html`;
    return this.root + encodeURI(url);
  }

  /** The address of the page of a key. */
  url(key: string): string {
    const [book = "", kind, id = ""] = key.split("/");
    if (kind === "~book") return this.page(`${book}/index`);
    if (kind === "~kind") return this.page(`${book}/${id}/index`);
    return this.page(id === "index" ? `${key}/index` : key);
  }

  /** A word of the interface, from words.yml. */
  word(key: string, parts: Record<string, string | number> = {}): string {
    const { words, language } = this.facts;
    return (words[key] ?? key).replace(
      /\{(\w+)(\|.*?)?\}/g,
      (slot, name: string, forms?: string) => {
        if (!forms) return String(parts[name] ?? slot);
        // As `with_plurals` in rollbook/translation.py.
        const all = forms.split("|");
        const form = new Intl.PluralRules(language).select(parts[name] as number);
        return (all[form === "one" ? 1 : form === "few" ? 2 : 3] ?? all.at(-1)) as string;
      },
    );
  }
}
