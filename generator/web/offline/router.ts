// The one file's addresses. Its page `a/b.html#c` is `book.html#/a/b.html#c` to the browser and the
// reader, and `book.html/a/b.html#c` to links and scripts, so that relative addresses work.
import { holdPlace } from "../site/hold";
import type { Place } from "../site/place";
import type { Archive } from "./archive";
import { Pages } from "./pages";

const FILE = location.href.replace(/[?#].*/, "");
export const ROOT = `${FILE}/`;

/** The page, and each list, which on a phone scrolls in a box of its own. */
const scrollers = () => [...document.querySelectorAll(":root, rb-list > .rb-scroll")];

export class Router implements Place {
  private readonly pages: Pages;
  /** With any query that the file was opened with: leaving it out would load the file again. */
  private readonly top = `${location.href.replace(/#.*/, "")}#/`;
  /** For each visit, how far each of its `scrollers` was scrolled. */
  private readonly scrolled = new Map<number, Map<number, number>>();
  private visit = 0;
  private swapped = false;

  constructor(private readonly archive: Archive) {
    this.pages = new Pages(archive);
  }

  page = () => this.pages.url;
  fragment = () => location.hash.split("#").slice(2).join("#");
  file = (url: string) => this.archive.source(new URL(url, document.baseURI).href);
  go = (url: string) => location.assign(this.share(url));

  setFragment = (fragment: string) =>
    history.replaceState(history.state, "", this.share(this.page() + (fragment && `#${fragment}`)));

  share = (address: string): string => {
    const url = new URL(address, document.baseURI).href;
    if (!url.startsWith(ROOT)) return url;
    const isPage = this.archive.path(url)?.endsWith(".html") ?? true;
    return isPage ? this.top + url.slice(ROOT.length) : this.archive.source(url);
  };

  async start(): Promise<void> {
    history.scrollRestoration = "manual";
    // A page that has just opened has read its fragment, and must not act on it a second time.
    addEventListener("hashchange", (event) => this.swapped && event.stopImmediatePropagation());
    await this.pages.open(...this.wanted());
    this.arrive();
    addEventListener("popstate", () => this.follow());
    addEventListener("scroll", (event) => this.note(event), { capture: true, passive: true });
    for (const type of ["click", "auxclick", "contextmenu", "dragstart"])
      addEventListener(type, (event) => this.lend(event));
  }

  /** The page that the address asks for, or where that has moved, or else the home page. */
  private wanted(): [string, Document] {
    const path = this.archive.path(ROOT + location.hash.slice(2)) ?? "index.html";
    const url = ROOT + path.split("/").map(encodeURIComponent).join("/");
    const page = this.pages.read(url);
    const moved = page.querySelector("meta[http-equiv=refresh]")?.getAttribute("content");
    const target = moved && new URL(moved.replace(/.*?url=/i, ""), url).href;
    if (!target || !this.archive.path(target)) return [url, page];
    history.replaceState(null, "", this.share(`${target}#${this.fragment()}`.replace(/#$/, "")));
    return this.wanted();
  }

  private follow(): void {
    const [url, page] = this.wanted();
    // A link to the page at hand opens it anew, unless it leads to a fragment.
    this.swapped = url !== this.page() || !(history.state || this.fragment());
    if (this.swapped) this.pages.swap(url, page);
    this.arrive();
  }

  private arrive(): void {
    this.visit = history.state?.visit ?? Math.random();
    history.replaceState({ ...history.state, visit: this.visit }, "");
    const tops = [...(this.scrolled.get(this.visit) ?? [])];
    const ids = document.querySelectorAll("[id]");
    const target = [...ids].find(({ id }) => id && encodeURI(id) === this.fragment());
    const restore = () => {
      const all = scrollers();
      for (const [index, top] of tops) all[index]?.scrollTo({ top, behavior: "instant" });
    };
    if (target && !tops.length)
      return holdPlace(() => target.scrollIntoView({ behavior: "instant" }));
    scrollTo({ top: 0, behavior: "instant" });
    if (tops.length) holdPlace(restore);
  }

  private note({ target }: Event): void {
    const box = target instanceof Element ? target : document.documentElement;
    const tops = this.scrolled.get(this.visit) ?? new Map();
    this.scrolled.set(this.visit, tops.set(scrollers().indexOf(box), box.scrollTop));
  }

  /** While the browser follows, copies or drags a link, it has an address that works. */
  private lend(event: Event): void {
    const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
    const href = link?.getAttribute("href");
    if (!link || typeof href !== "string" || !link.href.startsWith(ROOT)) return;
    const shared = this.share(link.href);
    // A picture opens beside the book, where it can be zoomed.
    if (shared.startsWith("blob:") && link.querySelector("img")) link.target = "_blank";
    else if (shared.startsWith("blob:"))
      link.download ||= this.archive.path(link.href)?.split("/").pop() ?? "";
    link.href = shared;
    setTimeout(() => link.setAttribute("href", href));
  }
}
