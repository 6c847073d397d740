// The minus and plus buttons of a card's counters.
import { own } from "../engine/values";
import type { Host } from "../rollers/host";
import { h } from "../site/dom";
import { change } from "../store/sheets";
import { cardsIn, labelOf, type Member, procedureOf } from "./members";
import { setStep } from "./rewrite";
import { keepBeforeSign, typedSum } from "./sums";

export function drawCounters(host: Host, member: Member): HTMLElement | undefined {
  const names = procedureOf(host, member.card)?.counters;
  return (
    names && h("div", { class: "rb-counters" }, ...names.map((name) => counter(host, member, name)))
  );
}

function counter(host: Host, { sheet, card, place, id }: Member, step: string): HTMLElement {
  const label = card.lines.find((line) => line.step === step)?.label ?? labelOf(step);
  const name = `${card.name}, ${label}`;
  const value = Number(own(card.steps, step)) || 0;
  const box = h("input", {
    autocomplete: "off",
    enterkeyhint: "done",
    value,
    "aria-label": name,
    "data-id": `${id}.${step}`,
  });
  const keep = (to: number) =>
    change(host, sheet, (now) => setStep(cardsIn(now.card)[place] ?? card, step, to), box);
  const set = (to: number) => {
    box.value = String(to);
    keep(to);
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
