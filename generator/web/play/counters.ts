// The minus and plus buttons of a card's counters.
import { setValue } from "../engine/sheets";
import { own } from "../engine/values";
import type { Host } from "../rollers/host";
import { h } from "../site/dom";
import { changeCard, labelIn } from "./living";
import { type Member, procedureOf } from "./members";
import { keepBeforeSign, typedSum } from "./sums";

/** `changed` is called after each change, for what follows from it. */
export function drawCounters(
  host: Host,
  member: Member,
  changed?: () => void,
): HTMLElement | undefined {
  const names = procedureOf(host, member.card)?.counters;
  return (
    names &&
    h("div", { class: "rb-counters" }, ...names.map((name) => counter(host, member, name, changed)))
  );
}

function counter(host: Host, member: Member, step: string, changed?: () => void): HTMLElement {
  const { card, id } = member;
  const label = labelIn(host, card, step);
  const name = `${card.name}, ${label}`;
  const value = Number(own(card.steps, step)) || 0;
  const box = h("input", {
    autocomplete: "off",
    enterkeyhint: "done",
    value,
    "aria-label": name,
    "data-id": `${id}.${step}`,
  });
  const keep = (to: number) => {
    changeCard(host, member, (now, run) => setValue(run, now, step, to), box);
    changed?.();
  };
  const set = (to: number) => {
    keep(to);
    // A sheet may hold it within limits.
    box.value = String(Number(own(member.card.steps, step)));
  };
  // Each key is stored. While the box holds no number, the counter is as it was before the typing.
  let before = value;
  const typed = () => typedSum(box.value) ?? before;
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
  return h("div", { class: "rb-field rb-counter" }, h("span", {}, label), controls);
}
