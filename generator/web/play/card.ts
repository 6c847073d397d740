// A card: what was said, its counters, and its lines by section.
import { itemsOf } from "../engine/lines";
import { type Card, type CardLine, type Part, plain } from "../engine/values";
import { h } from "../site/dom";
import type { Host } from "../rollers/host";
import { drawParts } from "../rollers/parts";
import { drawCounters } from "./counters";
import { type Member, membersOf, procedureOf } from "./members";

/** A line takes one column of the card, two, or all. */
function widthOf(parts: Part[]): string | false {
  const { length } = plain(parts);
  return length > 22 ? "rb-full" : length > 10 && "rb-half";
}

/** Without `counters`, they are for the caller to draw. */
export function drawCard(host: Host, member: Member, counters = true): HTMLElement {
  const { card, sheet } = member;
  const members = membersOf(sheet);
  const nested = (inner: Card) => {
    const own = members.find((each) => each.card === inner) ?? member;
    const body = own === member ? plain([{ card: inner }]) : drawCard(host, own);
    return h("div", { class: "rb-member" }, h("p", { class: "rb-title" }, inner.name), body);
  };
  const parts = (list: Part[]) => drawParts(host, list, nested);
  // These show as the title and as counters.
  const apart = ["name", ...(procedureOf(host, card)?.counters ?? [])];
  const sections: CardLine[][] = [];
  for (const line of card.lines.filter(({ step = "" }) => !apart.includes(step))) {
    const last = sections.at(-1);
    if (last && last[0]?.section === line.section) last.push(line);
    else sections.push([line]);
  }
  const drawLine = ({ label, parts: all, list }: CardLine) => {
    const items = list && itemsOf(all).map((item) => h("li", {}, ...parts(item)));
    const body = items ? [h("ul", { class: "rb-items" }, ...items)] : parts(all);
    return h("div", { class: widthOf(all) }, h("dt", {}, label), h("dd", {}, ...body));
  };
  return h(
    "div",
    { class: "rb-lines" },
    ...card.says.map((said) => h("div", { class: "rb-said" }, ...parts(said))),
    counters && drawCounters(host, member),
    ...sections.map((lines) => {
      const title = lines[0]?.section;
      return h(
        "section",
        {},
        title && h("p", { class: "rb-section" }, title),
        h("dl", {}, ...lines.map(drawLine)),
      );
    }),
  );
}
