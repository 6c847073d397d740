// Editing the lines of a card.
import { type Card, type CardLine, own, plain } from "../engine/values";
import { h } from "../site/dom";
import type { Host } from "../rollers/host";
import { rewrite } from "./rewrite";

const holdsCards = ({ parts }: CardLine) =>
  parts.some((part) => typeof part === "object" && "card" in part);

/** Each key is stored at once: `apply` is given the edit, for the card as it is stored by then. */
export function drawEditor(
  host: Host,
  shown: Card,
  apply: (edit: (card: Card) => void) => void,
  done: () => void,
): HTMLElement {
  const card = structuredClone(shown);
  const note = host.word("note");
  const spare: CardLine[] = card.lines.some(({ label }) => label === note)
    ? []
    : [{ label: note, parts: [] }];
  const boxes = [...card.lines, ...spare].flatMap((line, place) => {
    const before = plain(line.parts);
    const rows = Math.min(8, Math.ceil(before.length / 30) + before.split("\n").length - 1);
    const box =
      rows === 1 && before.length < 14
        ? h("input", { value: before })
        : h("textarea", { rows: rows || 2 }, before);
    // It starts from the line as it was, so that a link whose words are typed again is not lost.
    box.oninput = () =>
      apply((stored) => {
        const now = (stored.lines[place] = structuredClone(line));
        const was = line.step && own(card.steps, line.step);
        if (line.step && typeof was === "number") stored.steps[line.step] = was;
        if (box.value !== before) rewrite(stored, now, box.value);
        else if (spare.includes(line)) stored.lines.splice(place, 1);
      });
    return holdsCards(line) || line.step === "name" ? [] : [{ line, box }];
  });
  const onsubmit = (event: Event) => {
    event.preventDefault();
    done();
  };
  const fields = boxes.map(({ line, box }) =>
    h(
      "label",
      { class: `rb-field ${box.localName === "textarea" ? "rb-full" : ""}` },
      h("span", {}, line.label),
      box,
    ),
  );
  const submit = h(
    "button",
    { class: "rb-button rb-primary", "data-id": "edit" },
    host.word("play-done"),
  );
  return h("form", { onsubmit }, h("div", { class: "rb-inputs" }, ...fields), submit);
}
