// A card: what was said, its counters, and its lines by section.
import { itemsOf } from "../engine/lines";
import { asList, is, type Card, type CardLine, own, type Part, plain } from "../engine/values";
import { h } from "../site/dom";
import type { Host } from "../rollers/host";
import { drawParts } from "../rollers/parts";
import { written } from "../rollers/writing";
import { drawCounters } from "./counters";
import { drawExplanation } from "./explain";
import { drawList } from "./lists";
import { type Apply, changeCard, isLive, labelIn, ruleOf } from "./living";
import { cardOf, type Member, membersOf, procedureOf } from "./members";
import { drawNotices } from "./notices";
import { Panels } from "./panels";
import { redraw, Rows } from "./redraw";

/** A line takes one column of the card, two, or all. */
function widthOf(parts: Part[]): string | false {
  const { length } = plain(parts);
  return length > 22 ? "rb-full" : length > 10 && "rb-half";
}

/** Without `counters`, they are for the caller to draw. */
export function drawCard(host: Host, member: Member, counters = true): HTMLElement {
  const view = h("div", { class: "rb-lines" });
  const apply: Apply = (edit) => {
    // A caller that draws the counters has to hear of it.
    changeCard(host, member, edit, counters ? view : undefined);
    draw();
  };
  const panels = new Panels(member.id, () => follow());
  const sections = new Rows<Section>(
    ({ lines, card, open }) => [JSON.stringify([lines, card.stored?.fixed]), open, open && card],
    ({ lines }) => drawSection(host, member, lines, apply, panels),
  );
  let controls: HTMLElement | undefined;
  // A counter that is being typed in stays, and all that follows from it changes.
  const follow = () => {
    // A card inside it may have been changed.
    member.card = cardOf(member);
    redraw(
      view,
      ...member.card.says.map((said) =>
        h("div", { class: "rb-said" }, ...partsOf(host, member, said)),
      ),
      ...drawNotices(host, member.card, apply),
      controls ?? "",
      ...sections.of(sectionsOf(host, member.card, panels.open)),
    );
  };
  const draw = () => {
    controls = counters ? drawCounters(host, member, follow) : undefined;
    follow();
  };
  draw();
  return view;
}

function partsOf(host: Host, member: Member, parts: Part[]): (Node | string)[] {
  return drawParts(host, parts, (inner: Card) => {
    const own = membersOf(member.sheet).find((each) => each.card === inner);
    const body = own ? drawCard(host, own) : written(host, [{ card: inner }]);
    return h("div", { class: "rb-member" }, h("p", { class: "rb-title" }, inner.name), body);
  });
}

const holdsRows = ({ steps }: Card, name: string) =>
  asList(own(steps, name) ?? null).some((item) => is(item, "row"));

interface Section {
  id: string;
  card: Card;
  lines: CardLine[];
  /** The step of its line whose panel is open. */
  open?: string;
}

function sectionsOf(host: Host, card: Card, open?: string): Section[] {
  // These show as the title and as counters.
  const apart = ["name", ...(procedureOf(host, card)?.counters ?? [])];
  const sections: Section[] = [];
  for (const line of card.lines.filter(({ step = "" }) => !apart.includes(step))) {
    const last = sections.at(-1);
    if (last && last.lines[0]?.section === line.section) last.lines.push(line);
    else sections.push({ id: String(sections.length), card, lines: [line] });
  }
  return sections.map((it) => (it.lines.some(({ step }) => step === open) ? { ...it, open } : it));
}

function drawSection(host: Host, member: Member, lines: CardLine[], apply: Apply, panels: Panels) {
  const { card } = member;
  const drawLine = ({ label, parts, list, step = "" }: CardLine): HTMLElement[] => {
    const rule = ruleOf(host, card, step);
    const live = isLive(host, card);
    const number = live && typeof own(card.steps, step) === "number";
    const open = panels.open === step;
    const item = (parts: Part[]) => h("li", {}, ...partsOf(host, member, parts));
    const body = () =>
      list
        ? [h("ul", { class: "rb-items" }, ...itemsOf(parts).map(item))]
        : partsOf(host, member, parts);
    const lists = live && (rule?.options ?? (rule && holdsRows(card, step)));
    const line = h(
      "div",
      { class: widthOf(parts) },
      h("dt", {}, lists ? panels.opener(card, step, label) : label),
      h(
        "dd",
        {},
        ...(number
          ? [panels.opener(card, step, written(host, parts), `${label} ${written(host, parts)}`)]
          : body()),
      ),
    );
    if (!open || !(number || lists)) return [line];
    const panel = rule?.options
      ? [drawList(host, card, rule, apply)]
      : drawExplanation(host, card, step, apply);
    const title = h("dt", { class: "rb-spoken" }, labelIn(host, card, step));
    return [line, h("div", { class: "rb-full rb-line-panel" }, title, h("dd", {}, ...panel))];
  };
  const title = lines[0]?.section;
  return h(
    "section",
    {},
    title && h("p", { class: "rb-section" }, title),
    h("dl", {}, ...lines.flatMap(drawLine)),
  );
}
