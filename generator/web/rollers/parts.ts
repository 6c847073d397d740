// A result's words, links and dice as nodes.
import type { Text } from "../engine/program";
import { type Card, type Part, plain } from "../engine/values";
import { h } from "../site/dom";
import type { Host } from "./host";
import { inLanguage } from "./writing";

export const linkTo = (host: Host, key: string, label: string) =>
  h("a", { href: host.url(key), "data-key": key }, label);

/** `drawCard` draws the cards among them, which are otherwise plain text. */
export function drawParts(
  host: Host,
  parts: Part[],
  drawCard?: (card: Card) => Node,
): (Node | string)[] {
  const draw = (part: Exclude<Part, string>) => {
    if ("words" in part) return inLanguage(host, part.words);
    if ("link" in part) return linkTo(host, part.link, part.label);
    if ("card" in part) return drawCard?.(part.card) ?? h("p", {}, plain([part]));
    const text: Text = [{ type: "roll", source: part.dice, expr: part.expr }];
    return h("rb-roll", { "data-text": JSON.stringify(text) }, part.dice);
  };
  // A part can come in a link, so it must not be free to name an element.
  const emphasised = (inner: Node | string, tag: string) =>
    h(/^(em|s)$/.test(tag) ? tag : "strong", {}, inner);
  return parts.map((part) =>
    typeof part === "string"
      ? inLanguage(host, part)
      : (part.emphasis ?? []).reduceRight(emphasised, draw(part)),
  );
}
