// <rb-book data-book>: a whole book on one page, put together from its chapters and excerpts.
import { h } from "../site/dom";
import { holdPlace } from "../site/hold";
import { place } from "../site/place";
import { site } from "../site/site";
import { button, retry } from "./button";
import { findChapter, findExcerpt, type PagePart, transplant } from "./excerpts";

/** A chapter or a list: see rollbook/render/assets/whole_books.py. */
interface Part {
  url: string;
  /** Null for a chapter, whose text is kept apart. */
  html: string | null;
  key: string;
  title: string;
  /** The things that follow its own text. */
  keys: string[];
}

const EXCERPTS_A_TASK = 40;

class Book extends HTMLElement {
  private started = false;

  connectedCallback(): void {
    if (!this.started) this.start();
  }

  private start(): void {
    this.started = true;
    this.assemble().catch(() => this.replaceChildren(retry(() => this.start())));
  }

  private async assemble(): Promise<void> {
    const progress = h("progress", { "aria-label": site.word("card-loading") });
    this.replaceChildren(progress);
    const parts = (await site.lookUp<Part[]>("whole-books", this.dataset.book ?? "")) ?? [];
    const places = new Map<string, HTMLElement>();
    const texts = await Promise.all(parts.map(({ key, html }) => html ?? findChapter(key)));
    const sections = parts.map((part, index) => {
      const text = inert({ url: part.url, html: texts[index] ?? "" }, 1);
      const section = h("section", {}, h("h2", {}, part.title), text);
      places.set(part.key, section);
      // What a chapter shows in full is not printed again.
      for (const shown of section.querySelectorAll<HTMLElement>("rb-table[data-key]"))
        places.set(shown.dataset.key ?? "", shown);
      return section;
    });
    const wanted = parts.flatMap(({ keys }, index) => keys.map((key) => ({ key, index })));
    const missing = wanted.filter(({ key }) => !places.has(key));
    for (let start = 0; start < missing.length; start += EXCERPTS_A_TASK) {
      progress.value = start / missing.length;
      const batch = missing.slice(start, start + EXCERPTS_A_TASK);
      const excerpts = await Promise.all(batch.map(({ key }) => findExcerpt(key)));
      batch.forEach(({ key, index }, position) => {
        const excerpt = excerpts[position];
        if (!excerpt) return;
        const article = h(
          "div",
          { class: "rb-book-item" },
          h("h3", {}, excerpt.name),
          inert(excerpt, 2),
        );
        places.set(key, article);
        sections[index]?.append(article);
      });
      await new Promise((resolve) => setTimeout(resolve));
    }
    linkWithin(sections, places);
    const save = button("book-save", () => print(), "rb-primary");
    this.replaceChildren(save, contents(parts), ...sections);
    const land = () => {
      const target = places.get(decodeURIComponent(place.fragment()));
      if (target) holdPlace(() => target.scrollIntoView({ behavior: "instant" }));
    };
    this.onclick = ({ target }) => {
      if ((target as Element).closest("a[href]")) setTimeout(land);
    };
    land();
  }
}

/** The excerpt for paper: a procedure is its steps. */
function inert(excerpt: PagePart, levels: number): DocumentFragment {
  const content = transplant(excerpt, levels);
  for (const roller of content.querySelectorAll("rb-procedure"))
    roller.replaceWith(...roller.childNodes);
  for (const shortcuts of content.querySelectorAll(".rb-uses")) shortcuts.remove();
  for (const details of content.querySelectorAll("details")) details.open = true;
  for (const picture of content.querySelectorAll("img")) picture.loading = "eager";
  return content;
}

/** Links to what is on this page stay on it, and so inside the PDF. */
function linkWithin(sections: HTMLElement[], places: Map<string, HTMLElement>): void {
  for (const [key, element] of places) element.id = key;
  for (const section of sections)
    for (const link of section.querySelectorAll<HTMLElement>("a[data-key]"))
      if (places.has(link.dataset.key ?? "")) link.setAttribute("href", `#${link.dataset.key}`);
}

function contents(parts: Part[]): HTMLElement {
  const title = site.word("book-contents");
  const lines = parts.map(({ key, title }) => h("li", {}, h("a", { href: `#${key}` }, title)));
  return h("nav", { "aria-label": title }, h("h2", {}, title), h("ol", {}, ...lines));
}

customElements.define("rb-book", Book);
