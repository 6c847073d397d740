// The list of results, and the preview of one of them.
import { h } from "../site/dom";
import { site } from "../site/site";
import type { Doc } from "./documents";
import type { Answer } from "./find";
import { like, marked, shortened } from "./marks";
import type { Hit } from "./names";
import type { Sentence } from "./sentences";
import { tokens } from "./tokens";

const PAGE = 12;
const PREVIEW_DELAY_MS = 250;
// As in the style sheets. A narrower screen shows the preview under its result.
const wide = matchMedia("(min-width: 900px)");

/** With the sentence that answers, if one does: `arrive` in entry/search-box.ts reads it. */
export async function addressOf({ doc, quote }: Hit): Promise<string> {
  const found = await quote?.();
  if (!found?.words.length) return doc.url;
  const [page, under = ""] = doc.url.split("#");
  const sentence = shortened(found.text, (word) => found.words.includes(word));
  return `${page}#${new URLSearchParams({ under, sentence })}`;
}

export class Results {
  readonly list = h("ol", { class: "rb-search-hits" });
  readonly more = h(
    "button",
    { type: "button", class: "rb-button", hidden: true, onclick: () => this.showMore() },
    site.word("search-more"),
  );
  readonly side = h("section", {
    class: "rb-search-side",
    "aria-label": site.word("search-preview"),
  });
  hits: Hit[] = [];
  private answer?: Answer;
  private readonly preview = h("div", { class: "rb-search-preview md-typeset" });
  private timer = 0;

  get links(): HTMLAnchorElement[] {
    return [...this.list.querySelectorAll<HTMLAnchorElement>(".rb-search-link")];
  }

  /** Results that are already in their place stay, with their focus and preview. */
  show(answer: Answer, hits: Hit[]): void {
    const items = [...this.list.children];
    const moved = items.findIndex((_, at) => hits[at] !== this.hits[at]);
    for (const item of moved < 0 ? [] : items.slice(moved)) item.remove();
    if (hits[0] !== this.hits[0]) {
      this.close();
      this.follow(hits[0]?.doc);
    }
    [this.answer, this.hits] = [answer, hits];
    this.fill(Math.max(PAGE, this.list.childElementCount));
  }

  /** Rolls the result that has the focus, or else the first; or previews it, if it is an entry. */
  act(): void {
    const item = this.list.querySelector(":scope > :focus-within") ?? this.list.firstElementChild;
    item?.querySelector<HTMLElement>(".rb-search-hit > button:last-child")?.click();
  }

  private showMore(): void {
    const count = this.list.childElementCount;
    this.fill(count + PAGE * 2);
    this.links[count]?.focus();
  }

  private fill(count: number): void {
    const hits = this.hits.slice(this.list.childElementCount, count);
    this.list.append(...hits.map((hit) => this.item(hit)));
    this.more.hidden = this.hits.length <= count;
  }

  private item(hit: Hit): HTMLElement {
    const { doc, alias, quote } = hit;
    const typed = like(tokens(this.answer?.query.words ?? ""));
    const about = [doc.about, ...(this.answer?.values(doc) ?? [])].join(" · ");
    const link = h(
      "a",
      { class: "rb-search-link", href: doc.url, onfocus: () => this.follow(doc) },
      h("b", {}, ...marked(doc.name, typed)),
      alias && !about.includes(alias) && h("span", {}, " (", ...marked(alias, typed), ")"),
      h("small", {}, ...(alias ? marked(about, typed) : [about])),
    );
    quote?.().then((sentence) => this.quote(sentence, link));
    addressOf(hit).then((url) => (link.href = url));
    const button = (word: string, onclick: (event: Event) => void) => {
      const label = site.word(word);
      const about = { type: "button", class: "rb-button", "aria-label": `${label}: ${doc.name}` };
      return h("button", { ...about, onclick }, label);
    };
    const look = button("search-preview", () => {
      const again = item.contains(this.preview) && look.ariaExpanded === "true";
      if (again) return this.close();
      this.open(h("rb-card", { "data-key": doc.key }), item);
      look.ariaExpanded = "true";
    });
    look.ariaExpanded = "false";
    const roll = () =>
      this.open(h(`rb-${doc.type}`, { "data-key": doc.key, "data-now": true }), item);
    const item: HTMLElement = h(
      "li",
      {},
      h(
        "div",
        { class: "rb-search-hit" },
        link,
        doc.key && look,
        doc.type === "table" && button("roll", roll),
      ),
    );
    return item;
  }

  private quote({ text, words }: Sentence, link: HTMLAnchorElement): void {
    const sought = (word: string) => words.includes(word);
    link.append(h("span", { class: "rb-search-text" }, ...marked(shortened(text, sought), sought)));
  }

  /** Where there is room, the preview follows the result that Enter would open. */
  private follow(doc?: Doc): void {
    clearTimeout(this.timer);
    if (!wide.matches) return;
    this.timer = setTimeout(() => {
      if (doc?.key) this.open(h("rb-card", { "data-key": doc.key }));
      else this.close();
    }, PREVIEW_DELAY_MS);
  }

  private open(content: HTMLElement, item?: HTMLElement): void {
    this.close();
    (item && !wide.matches ? item : this.side).append(this.preview);
    this.preview.append(content);
    if (!wide.matches) item?.scrollIntoView({ block: "start" });
  }

  private close(): void {
    clearTimeout(this.timer);
    this.preview.replaceChildren();
    this.preview.remove();
    for (const button of this.list.querySelectorAll("[aria-expanded=true]"))
      button.ariaExpanded = "false";
  }
}
