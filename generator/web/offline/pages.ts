// Puts the archive's pages and scripts into the one document.
import type { DataScript } from "../site/files";
import type { Archive } from "./archive";

const PAGE = "#rb-page";

/** Runs code as a script file would run, and gives the value that it left. */
export function run(code: string): unknown {
  const script: DataScript = document.createElement("script");
  script.text = code;
  document.head.appendChild(script).remove();
  return script.rollbook;
}

export class Pages {
  /** Makes the links of the page at hand mean what they do on a host. */
  private readonly base = document.createElement("base");

  constructor(private readonly archive: Archive) {}

  get url(): string {
    return this.base.getAttribute("href") ?? "";
  }

  /** A parsed document loads nothing, so its addresses can be replaced first. */
  read(url: string): Document {
    const page = new DOMParser().parseFromString(this.archive.text(url) ?? "", "text/html");
    const source = (address: string) => this.archive.source(new URL(address, url).href);
    for (const name of ["src", "poster", "data"])
      for (const element of page.querySelectorAll(`[${name}]:not(script, [${name}=""])`))
        element.setAttribute(name, source(element.getAttribute(name) ?? ""));
    for (const element of page.querySelectorAll("[srcset]")) element.removeAttribute("srcset");
    for (const link of page.querySelectorAll<HTMLLinkElement>("link[href]")) {
      const address = link.getAttribute("href") ?? "";
      if (/stylesheet|icon/.test(link.rel)) link.href = source(address);
      else if (link.rel !== "canonical") link.remove();
    }
    return page;
  }

  /** The first page brings the styles and scripts that all of them share. */
  async open(url: string, page: Document): Promise<void> {
    const html = document.documentElement;
    for (const { name, value } of page.documentElement.attributes) html.setAttribute(name, value);
    this.base.href = url;
    // The header stays while pages change, so its links cannot count from this one.
    for (const link of page.querySelectorAll(`a[href]:not([href^="#"], ${PAGE} *)`))
      link.setAttribute("href", new URL(link.getAttribute("href") ?? "", url).href);
    const scripts = [...page.scripts];
    const sheets = [...page.head.querySelectorAll("link[rel=stylesheet][href^=blob]")];
    const styled = sheets.map(
      (sheet) => new Promise((done) => Object.assign(sheet, { onload: done, onerror: done })),
    );
    document.body.replaceChildren();
    document.head.replaceChildren(this.base, ...page.head.childNodes);
    await Promise.all(styled);
    document.body = page.body;
    this.start(scripts);
  }

  swap(url: string, page: Document): void {
    const next = page.querySelector(PAGE);
    if (!next) return;
    for (const dialog of document.querySelectorAll<HTMLDialogElement>("dialog:modal"))
      dialog.close();
    const scripts = [...next.querySelectorAll("script")];
    this.base.href = url;
    document.title = page.title;
    document.querySelector(PAGE)?.replaceWith(next);
    this.start(scripts);
    // A screen reader starts from the top, as it does on a page that was loaded.
    const title = next.querySelector("h1");
    title?.setAttribute("tabindex", "-1");
    title?.style.setProperty("outline", "none");
    title?.focus({ preventScroll: true });
  }

  /** Scripts that were only parsed never run by themselves. */
  private start(scripts: HTMLScriptElement[]): void {
    for (const script of scripts.filter(({ type }) => /^$|javascript/.test(type)))
      run(script.src ? (this.archive.text(script.src) ?? "") : script.text);
  }
}
