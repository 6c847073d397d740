// Things as they are shown away from their pages: see rollbook/render/assets/excerpts.py.
import { place } from "../site/place";
import { site } from "../site/site";

const OF_THE_PAGE = "h1, rb-story, rb-load, noscript, #rb-page-tools, .headerlink";

/** Part of a page, with the address that its links count from. */
export interface PagePart {
  url: string;
  html: string;
}

export interface Excerpt extends PagePart {
  /** The present key, also when a former one was asked for. */
  key: string;
  name: string;
  /** "Weapon" or "Table". Empty for a chapter, a list or a book. */
  sort: string;
}

/** Undefined if this edition has no such thing. Rejects if its file cannot be reached. */
export async function findExcerpt(key: string): Promise<Excerpt | undefined> {
  const found = await site.lookUp<Omit<Excerpt, "key"> | string>("excerpts", key);
  return typeof found === "string" ? findExcerpt(found) : found && { ...found, key };
}

/** All of a chapter, where its excerpt has only a summary. Undefined for any other thing. */
export const findChapter = async (key: string) =>
  /^[^/]*\/page\//.test(key) ? site.lookUp<string>("chapters", key) : undefined;

/** The excerpt as it can stand on any page, with its headings so many levels down. */
export function transplant({ url, html }: PagePart, levels: number): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  const all = (selector: string) => template.content.querySelectorAll(selector);
  for (const list of all("rb-list")) {
    list.removeAttribute("data-tools");
    list.querySelector("tbody")?.append(...list.querySelectorAll("noscript .rb-row"));
  }
  for (const own of all(OF_THE_PAGE)) own.remove();
  for (const element of all("[id]:not(svg *, input)")) element.removeAttribute("id");
  for (const name of ["href", "src"])
    for (const element of all(`[${name}]:not(svg *)`)) {
      const address = element.getAttribute(name) ?? "";
      if (/^[a-z][a-z\d+.-]*:|^\/\//i.test(address)) continue;
      const { href } = new URL(address, site.root + url);
      element.setAttribute(name, name === "src" ? place.file(href) : href);
    }
  for (const picture of template.content.querySelectorAll<HTMLImageElement>("[srcset]"))
    picture.srcset = picture.srcset.replace(
      /(^|,\s*)([^\s,]+)/g,
      (_, before, address) => before + new URL(address, site.root + url).href,
    );
  for (const heading of all("h2, h3, h4, h5")) {
    const lower = document.createElement(`h${Math.min(6, Number(heading.tagName[1]) + levels)}`);
    lower.append(...heading.childNodes);
    heading.replaceWith(lower);
  }
  return template.content;
}
