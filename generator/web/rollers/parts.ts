// A result's words, links and dice as nodes.
import { type Card, type Part, plain } from "../engine/values";
import { h } from "../site/dom";
import type { Host } from "./host";

export const linkTo = (host: Host, key: string, label: string) =>
  h("a", { href: host.url(key), "data-key": key }, label);

/** `drawCard` draws the cards among them, which are otherwise plain text. */
export function drawParts(
  host: Host,
  parts: Part[],
  drawCard?: (card: Card) => Node,
): (Node | string)[] {
  return parts.map((part) => {
    if (typeof part === "string") return part;
    if ("link" in part) return linkTo(host, part.link, part.label);
    if ("card" in part) return drawCard?.(part.card) ?? h("p", {}, plain([part]));
    return h(
      "rb-roll",
      { "data-text": JSON.stringify([["roll", part.dice, part.expr]]) },
      part.dice,
    );
  });
}
