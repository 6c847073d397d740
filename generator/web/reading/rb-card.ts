// <rb-card data-key>: any thing's stat block, table or procedure, with live dice.
// `data-bare` leaves out its title and buttons, for a holder that has its own.
import { h } from "../site/dom";
import { site } from "../site/site";
import { retry } from "./button";
import { type Card, findCard, transplant } from "./cards";

class CardView extends HTMLElement {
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
      h("p", { class: "rb-card-wait" }, site.word("card-loading")),
      pageLink(site.url(key)),
    );
    const card = await findCard(key).catch(() => null);
    if (key !== this.shown) return;
    if (card === null)
      this.replaceChildren(
        retry(() => this.load()),
        pageLink(site.url(key)),
      );
    else if (!card) this.replaceChildren(h("p", { class: "rb-gone" }, site.word("card-gone")));
    else this.replaceChildren("bare" in this.dataset ? "" : head(card), transplant(card, 1));
    this.dispatchEvent(new CustomEvent("rollbook-card", { bubbles: true, detail: card }));
  }
}

const pageLink = (href: string) =>
  h("a", { class: "rb-button rb-quiet", href }, site.word("open-page"));

function head({ key, name, sort, url }: Card): HTMLElement {
  const book = site.facts.books[key.split("/")[0] ?? ""];
  const href = site.root + url;
  return h(
    "div",
    { class: "rb-card-head" },
    h(
      "p",
      { class: "rb-card-title" },
      h("a", { href }, name),
      h("small", {}, [sort, book].filter(Boolean).join(" · ")),
    ),
    sort && h("rb-pin", { "data-key": key, "data-name": name }),
    pageLink(href),
  );
}

customElements.define("rb-card", CardView);
