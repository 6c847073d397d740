// The HTML that a reader copies. It is built as elements, so that names and rows stay text.
import type { Node } from "../engine/program";
import { h } from "../site/dom";
import { ASSETS, type Site } from "../site/files";
import { site as here } from "../site/site";
import type { EmbedFacts } from "./parts";

/** See `_sources` in rollbook/render/assets/embeds.py. */
export interface Sources {
  /** Of the published site. */
  directoryUrls: boolean;
  /** Of the script. Some are needed `only` by the rollers of these keys. */
  parts: { code: string; only: string[] | null }[];
}

/** The site as others reach it. Its root is empty if they cannot. */
export type Published = Site & { facts: EmbedFacts };

const bookOf = ({ key }: Node) => key.split("/")[0] ?? "";
const invitation = ({ name }: Node) => here.word("embed-roll", { name });
const linkTo = (site: Site, { key }: Node, words: string) =>
  h("a", { href: site.root ? site.url(key) : undefined }, words);

export function scriptForm(site: Published, node: Node): string {
  const link = linkTo(site, node, invitation(node));
  const element = h("rollbook-embed", { "data-site": site.root, "data-key": node.key }, link);
  const script = h("script", { async: true, src: `${site.root}${ASSETS}embed.js` });
  return `${element.outerHTML}\n${script.outerHTML}`;
}

export const address = (site: Published, { key }: Node) =>
  `${site.root}${ASSETS}embed.html#key=${encodeURI(key)}`;

export function frameForm(site: Published, node: Node, height: number): string {
  const size = { width: "100%", height, frameborder: 0 };
  const more = { loading: "lazy", allow: "clipboard-write" };
  return h("iframe", { src: address(site, node), title: node.name, ...size, ...more }).outerHTML;
}

/** The table as `page` prints it, in bare markup that any host lets through. */
export function staticForm(site: Published, node: Node, page: Element | null): string {
  const printed = page?.cloneNode(true) as Element | undefined;
  printed?.querySelectorAll(".rb-odds, .rb-ruled, .rb-roller").forEach((part) => part.remove());
  const bare = (tag: string, { textContent }: Element, colspan?: number) =>
    h(tag, { colspan }, textContent?.trim());
  const rows = [...(printed?.querySelector("table")?.rows ?? [])];
  const width = rows[0]?.cells.length;
  const drawn = rows.map(({ cells }) =>
    h("tr", {}, ...[...cells].map((c) => bare(c.localName, c, c.colSpan > 1 ? width : undefined))),
  );
  const { books, credits } = site.facts;
  const book = bookOf(node);
  return [
    rows.length > 0 && h("table", {}, h("caption", {}, node.name), ...drawn),
    ...[...(printed?.querySelectorAll(":scope > p") ?? [])].map((how) => bare("p", how)),
    site.root && h("p", {}, linkTo(site, node, invitation(node))),
    h("p", {}, h("small", {}, [books[book], credits[book]].filter(Boolean).join(" · "))),
  ]
    .flatMap((part) => (part ? part.outerHTML : []))
    .join("\n");
}

/** The same as `rollbook embed` prints. `nodes` are the node and all that it can reach. */
export function snippet(site: Published, node: Node, nodes: Node[], { parts }: Sources): string {
  const reached = (byBook: Record<string, string>) =>
    Object.fromEntries(
      Object.entries(byBook).filter(([id]) => nodes.some((each) => bookOf(each) === id)),
    );
  const own = { books: reached(site.facts.books), credits: reached(site.facts.credits) };
  // A snippet loads no files, and needs nothing that finds them.
  const unused = { version: undefined, script: undefined, shardCounts: undefined };
  const facts = { ...site.facts, ...own, ...unused };
  const data = JSON.stringify({ root: site.root, facts, nodes }).replaceAll("<", "\\u003c");
  const needed = parts.filter(({ only }) => only?.includes(node.key) ?? true);
  const code = `document.currentScript.rollbook=${data};${needed.map(({ code }) => code).join("")}`;
  const link = linkTo(site, node, node.name);
  return h("div", {}, h("rollbook-embed", { "data-key": node.key }, link, h("script", {}, code)))
    .outerHTML;
}
