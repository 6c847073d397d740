// The copies of earlier deployments. Each stays for as long as a page that came from it is open.
import { copies } from "./copy";

/** The ids of those pages are stored in the copy itself, since a worker forgets all when idle. */
const READERS = "?readers";

export class Earlier {
  private readers?: Promise<[copy: string, pages: string[]][]>;

  constructor(
    private readonly root: string,
    private readonly present: string,
    private readonly openPages: () => Promise<string[]>,
  ) {}

  /** Call it as the present deployment takes over: each open page is then of an earlier one. */
  async retire(): Promise<void> {
    const [key, pages] = [this.root + READERS, JSON.stringify(await this.openPages())];
    for (const name of await copies(this.root)) {
      const cache = await caches.open(name);
      // An author may go back to an earlier deployment.
      if (name === this.present) await cache.delete(key);
      else if (!(await cache.match(key))) await cache.put(key, new Response(pages));
    }
    await this.tidy();
  }

  async tidy(): Promise<void> {
    const [all, open] = [await (this.readers = this.read()), await this.openPages()];
    for (const [copy, pages] of all)
      if (!pages.some((page) => open.includes(page))) await caches.delete(copy);
  }

  /** The copy that an open page came from, unless that is the present one. */
  async copyOf(page: string): Promise<string | undefined> {
    return (await (this.readers ??= this.read())).find(([, pages]) => pages.includes(page))?.[0];
  }

  private async read(): Promise<[string, string[]][]> {
    const found: [string, string[]][] = [];
    for (const cacheName of await copies(this.root)) {
      const pages = await caches.match(this.root + READERS, { cacheName });
      if (pages) found.push([cacheName, await pages.json()]);
    }
    return found;
  }
}
