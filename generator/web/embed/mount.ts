// Shows a roller in an element's shadow root, between its name and its book's credits.
// It defines no custom element, so that sites of different versions can share a page.
import type { Root } from "../rollers/host";
import type { Roller } from "../rollers/roller";
import { startTable } from "../rollers/table";
import { h } from "../site/dom";
import { Site } from "../site/files";
import css from "./embed.shadow.css";
import { hostFor } from "./host";
import type { Parts, Source } from "./parts";

export async function mount(element: HTMLElement, { root, facts, file, nodes }: Source) {
  const site = new Site(root, facts, file);
  const sheet = new CSSStyleSheet();
  const styles = new Set<string>();
  // Unlike a <style>, a constructed sheet needs no leave from a content security policy.
  const style = (text: string) => sheet.replaceSync([...styles.add(text)].join(""));
  const more = async <Name extends "dice" | "options" | "procedures">(name: Name) => {
    const part = (await site.file<Parts>(`embed-${name}.js`))[name];
    style(part.css);
    return part;
  };
  style(css);
  const host = hostFor(site, nodes, () => more("procedures"));
  const node = await host.nodes.one(element.dataset.key ?? "");
  const { key = "", name = facts.name } = node ?? {};
  const [book = ""] = key.split("/");
  const body = h("div", { "data-key": key });
  const start =
    node?.type === "procedure"
      ? (await host.nodes.procedures()).starts["rb-procedure"]
      : startTable;
  const roller = (await start(body, host)) as Roller | undefined;
  const gm = facts.edition === "gm" && host.word("gm-edition");
  const credits = [gm, facts.books[book], facts.credits[book]].filter(Boolean).join(" · ");

  // Until here, and if anything above fails, the element shows the link inside it.
  const shadow: ShadowRoot & Root = element.attachShadow({ mode: "open" });
  shadow.rollbookHost = host;
  shadow.adoptedStyleSheets = [sheet];
  new MutationObserver(() => {
    for (const link of shadow.querySelectorAll('[href=""]')) link.removeAttribute("href");
    for (const old of shadow.querySelectorAll<HTMLElement>("rb-roll")) {
      // The roller of dice in a result loads at the first press, and takes the button over.
      const dice = h(
        "button",
        { "data-text": old.dataset.text, "data-now": true },
        old.textContent,
      );
      dice.onclick = async () => (await more("dice")).start(dice, host);
      old.replaceWith(dice);
    }
  }).observe(shadow, { childList: true, subtree: true });
  shadow.append(
    h(
      "article",
      {},
      h("a", { href: node ? host.url(key) : site.root && site.page("index") }, name),
      roller ? body : h("p", { role: "alert" }, host.word("roll-gone")),
      h("small", {}, credits),
    ),
  );
  const { signal } = new AbortController();
  roller?.connect(signal);
  const follow = async () => (await more("options")).showInForce(roller as Roller, signal);
  body.addEventListener("input", follow, { once: true });
  const { seed } = element.dataset;
  // A table that its book does not contain has a message in place of a roller.
  if (seed) await roller?.roll?.({}, { seed });
}
