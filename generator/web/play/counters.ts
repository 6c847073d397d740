// The minus and plus buttons of a card's counters.
import { setValue } from "../engine/sheets";
import { own } from "../engine/values";
import type { Host } from "../rollers/host";
import { figure } from "../rollers/writing";
import { h } from "../site/dom";
import { drawExplanation } from "./explain";
import { type Apply, changeCard, isLive, labelIn } from "./living";
import { type Member, procedureOf } from "./members";
import { Panels } from "./panels";
import { redraw } from "./redraw";
import { keepBeforeSign, typedSum } from "./sums";

/** `changed` is called after each change, for what follows from it. */
export function drawCounters(
  host: Host,
  member: Member,
  changed: () => void,
): HTMLElement | undefined {
  const steps = procedureOf(host, member.card)?.counters;
  if (!steps) return;
  const view = h("div", { class: "rb-counters" });
  const panels = new Panels(`${member.id} counters`, () => draw());
  const apply: Apply = (edit) => {
    changeCard(host, member, edit, view);
    draw();
    changed();
  };
  let controls: HTMLElement[];
  const explain = () => {
    const terms = panels.open && drawExplanation(host, member.card, panels.open, apply);
    redraw(view, ...controls, terms ? h("div", { class: "rb-line-panel" }, ...terms) : "");
  };
  const follow = () => {
    explain();
    changed();
  };
  const draw = () => {
    controls = steps.map((step) => counter(host, member, step, panels, follow));
    explain();
  };
  draw();
  return view;
}

function counter(host: Host, member: Member, step: string, panels: Panels, changed: () => void) {
  const { card, id } = member;
  const label = labelIn(host, card, step);
  const name = `${card.name}, ${label}`;
  const value = Number(own(card.steps, step)) || 0;
  const box = h("input", {
    autocomplete: "off",
    enterkeyhint: "done",
    value: figure(host, value),
    "aria-label": name,
    "data-id": `${id}.${step}`,
  });
  const keep = (to: number) => {
    changeCard(host, member, (now, run) => setValue(run, now, step, to), box);
    changed();
  };
  const set = (to: number) => {
    keep(to);
    // A sheet may hold it within limits.
    box.value = figure(host, Number(own(member.card.steps, step)));
  };
  // Each key is stored. While the box holds no number, the counter is as it was before the typing.
  let before = value;
  const typed = () => typedSum(box.value, host.writing.language) ?? before;
  box.onfocus = () => {
    before = typed();
    box.select();
  };
  box.onbeforeinput = (event) => keepBeforeSign(box, event);
  box.oninput = () => keep(typed());
  box.onchange = () => set((before = typed()));
  const nudge = (by: number, word: string, sign: string) =>
    h(
      "button",
      {
        type: "button",
        class: "rb-button",
        "aria-label": host.word(word, { name }),
        onclick: () => set(typed() + by),
      },
      sign,
    );
  const controls = h(
    "div",
    { "aria-live": "polite" },
    nudge(-1, "play-less", "−"),
    box,
    nudge(1, "play-more", "+"),
  );
  const title = isLive(host, card) ? panels.opener(card, step, label) : label;
  return h("div", { class: "rb-field rb-counter" }, h("span", {}, title), controls);
}
