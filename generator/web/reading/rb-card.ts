// <rb-card data-key>: any thing's stat block, table, procedure or chapter, with live dice.
// `data-bare` leaves out its title and buttons, for a holder that has its own.
import { h } from "../site/dom";
import { site } from "../site/site";
import { retry } from "./button";
import { type Excerpt, findChapter, findExcerpt, transplant } from "./excerpts";

class ExcerptView extends HTMLElement {
  static observedAttributes = ["data-key"];
  private shown?: string;

  connectedCallback(): void {
    if (this.shown !== this.dataset.key) void this.load();
  }

  attributeChangedCallback(): void {
    if (this.isConnected) this.connectedCallback();
  }

  private async load(): Promise<void> {
    const key = (this.shown = this.dataset.key ?? "");
    this.classList.add("md-typeset");
    this.replaceChildren(
      h("p", { class: "rb-excerpt-wait" }, site.word("card-loading")),
      pageLink(site.url(key)),
    );
    const excerpt = await inFull(key).catch(() => null);
    if (key !== this.shown) return;
    if (excerpt === null)
      this.replaceChildren(
        retry(() => this.load()),
        pageLink(site.url(key)),
      );
    else if (!excerpt) this.replaceChildren(h("p", { class: "rb-gone" }, site.word("card-gone")));
    else this.replaceChildren("bare" in this.dataset ? "" : head(excerpt), transplant(excerpt, 1));
    this.dispatchEvent(new CustomEvent("rollbook-excerpt", { bubbles: true, detail: excerpt }));
  }
}

async function inFull(key: string): Promise<Excerpt | undefined> {
  const excerpt = await findExcerpt(key);
  return excerpt && { ...excerpt, html: (await findChapter(excerpt.key)) ?? excerpt.html };
}

const pageLink = (href: string) =>
  h("a", { class: "rb-button rb-quiet", href }, site.word("open-page"));

function head({ key, name, sort, url }: Excerpt): HTMLElement {
  const book = site.facts.books[key.split("/")[0] ?? ""];
  const href = site.root + url;
  return h(
    "div",
    { class: "rb-excerpt-head" },
    h(
      "p",
      { class: "rb-excerpt-title" },
      h("a", { href }, name),
      h("small", {}, [sort, book].filter(Boolean).join(" · ")),
    ),
    sort && h("rb-pin", { "data-key": key, "data-name": name }),
    pageLink(href),
  );
}

customElements.define("rb-card", ExcerptView);
