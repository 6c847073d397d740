// What stands out on a sheet: fixed totals, adjustments and conditions, and news from the book.
import { signed } from "../engine/operators";
import type { Card } from "../engine/values";
import { button } from "../rollers/element";
import type { Host } from "../rollers/host";
import { figure } from "../rollers/writing";
import { h } from "../site/dom";
import { clearButton } from "./explain";
import { type Apply, labelIn, storing } from "./living";

export function drawNotices(host: Host, card: Card, apply: Apply): HTMLElement[] {
  const { adjustments = [], fixed = {}, news = [] } = card.stored ?? {};
  const mark = (words: string, edit: Parameters<typeof storing>[0]) =>
    h(
      "li",
      {},
      words,
      clearButton(host, words, () => apply(storing(edit))),
    );
  const marks = [
    ...Object.entries(fixed).map(([name, total]) =>
      mark(host.word("sheet-fixed", { name: labelIn(host, card, name), total }), ({ fixed }) =>
        Reflect.deleteProperty(fixed, name),
      ),
    ),
    ...adjustments.map(({ name, label, by, rounds }, place) => {
      const what = name
        ? `${label}: ${labelIn(host, card, name)} ${figure(host, signed(by))}`
        : label;
      const words = rounds ? host.word("sheet-lasting", { what, rounds }) : what;
      return mark(words, ({ adjustments }) => adjustments.splice(place, 1));
    }),
  ];
  const seen = () => apply(storing((stored) => delete stored.news));
  const told = h(
    "div",
    { class: "rb-said rb-news" },
    host.word("sheet-news"),
    h(
      "ul",
      {},
      ...news.map(({ label, was, now }) => h("li", {}, `${label}: ${was || "–"} → ${now || "–"}`)),
    ),
    button(host.word("sheet-seen"), seen, ""),
  );
  return [
    ...(news.length ? [told] : []),
    ...(marks.length ? [h("ul", { class: "rb-marks" }, ...marks)] : []),
  ];
}
