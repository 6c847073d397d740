// One row of the combat view.
import { button } from "../rollers/element";
import type { Host } from "../rollers/host";
import { folded } from "../rollers/trace";
import { h } from "../site/dom";
import { change } from "../store/sheets";
import { drawCard } from "./card";
import { drawCounters } from "./counters";
import { type Fighter, giveTurn, isDown, turn } from "./fighters";
import type { Member } from "./members";
import { named } from "./redraw";

function turnBox(host: Host, member: Member): HTMLElement {
  const { sheet, card, place, id } = member;
  const box = h("input", {
    type: "number",
    value: turn(member),
    placeholder: "–",
    "aria-label": host.word("play-turn", { name: card.name }),
  });
  const keep = (from?: Element) =>
    change(
      host,
      sheet,
      (now) => {
        now.turns = { ...now.turns, [place]: box.valueAsNumber };
        if (!box.value) Reflect.deleteProperty(now.turns, place);
      },
      from,
    );
  // The rows hold still until the reader leaves the box.
  box.oninput = () => box.value && keep(box);
  box.onchange = () => keep();
  return h("span", { class: "rb-field rb-place" }, named(`${id}.turn`, box));
}

/** Whether it is down, and the conditions that count rounds. */
function statesOf(host: Host, member: Member): HTMLElement[] {
  const conditions = (member.card.stored?.adjustments ?? []).flatMap(({ label, rounds }) =>
    rounds ? h("span", { class: "rb-chip" }, host.word("fight-lasts", { label, rounds })) : [],
  );
  const down = h("span", { class: "rb-chip rb-down" }, host.word("fight-down"));
  return isDown(host, member) ? [down, ...conditions] : conditions;
}

/** `leaving` is called before it leaves. */
export function drawFighter(host: Host, member: Fighter, leaving: () => void): HTMLElement {
  const { sheet, card, place, id, name } = member;
  const leave = button("×", () => {
    leaving();
    change(host, sheet, (now) => (now.out = { ...now.out, [place]: true }));
  });
  leave.ariaLabel = host.word("play-leave", { name });
  const details = folded(card.name, () =>
    h(
      "div",
      {},
      button(host.word("fight-act"), () => giveTurn(host, member), ""),
      drawCard(host, member, false),
    ),
  );
  details.firstElementChild?.setAttribute("data-mark", name.slice(card.name.length));
  const states = h("div", { class: "rb-states" }, ...statesOf(host, member));
  // A counter's row is not drawn again while it is in use.
  const follow = () => {
    states.replaceChildren(...statesOf(host, member));
    details.querySelector(".rb-lines")?.replaceWith(drawCard(host, member, false));
  };
  return h(
    "li",
    {},
    turnBox(host, member),
    named(id, details),
    leave,
    states,
    drawCounters(host, member, follow),
  );
}
