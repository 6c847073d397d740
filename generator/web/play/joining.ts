// The way from a group that was just rolled into the fight.
import { button } from "../rollers/element";
import type { Host } from "../rollers/host";
import { h } from "../site/dom";
import type { Sheet } from "../store/contents";
import type { History } from "../store/history";
import { cardsIn, procedureOf } from "./members";

export function drawJoining(host: Host, sheet: Sheet, history: History): HTMLElement | "" {
  const firstOf = (group?: Sheet) =>
    group && cardsIn(group.card).find((card, place) => place && procedureOf(host, card)?.counters);
  if (!host.savedPage || !firstOf(sheet)) return "";
  // Only the reader knows whether this roll was another try, or more of the same battle.
  const { name } = firstOf(history.replaced) ?? {};
  return h(
    "div",
    { class: "rb-answers" },
    h("a", { class: "rb-button", href: host.savedPage }, host.word("play-to-combat")),
    name && button(host.word("play-keep-group", { name }), () => history.enlistReplaced(), ""),
  );
}
