// Editing a card: what a sheet stores, or any line of a card that has no sheet.
import { setValue } from "../engine/sheets";
import { type Card, type CardLine, leadingNumber, own, plain } from "../engine/values";
import { button } from "../rollers/element";
import type { Host } from "../rollers/host";
import { written } from "../rollers/writing";
import { typedNumber } from "../site/amount";
import { h } from "../site/dom";
import { drawList } from "./lists";
import { type Apply, type Edit, ruleOf, storing } from "./living";
import { cardsAmong, type Member, procedureOf } from "./members";
import { redraw } from "./redraw";
import { reworded, rewrite } from "./rewrite";

/** What typing in the box of a line does. Undefined where that needs a number and is none. */
type Typing = (typed: string) => Edit | undefined;

/** It starts from the line as it was, so that a link whose words are typed again is not lost. */
function onPlainCard(host: Host, card: Card, line: CardLine, place: number): Typing {
  const was = own(card.steps, line.step ?? "");
  const before = written(host, line.parts);
  const counts = typeof was === "number" && leadingNumber(before) !== undefined;
  return (typed) => {
    if (counts && leadingNumber(typed.trim()) === undefined) return undefined;
    return (stored) => {
      const now = (stored.lines[place] = structuredClone(line));
      if (line.step && typeof was === "number") stored.steps[line.step] = was;
      if (typed !== before) rewrite(stored, now, typed, host.writing.language);
      else if (!card.lines.includes(line)) stored.lines.splice(place, 1);
    };
  };
}

/** The reader's own words, if that is what the line shows. */
const noteOf = ({ stored }: Card, { label, parts }: CardLine) =>
  stored?.notes.find((note) => note.label === label && plain(note.parts) === plain(parts));

function onSheet(host: Host, card: Card, line: CardLine): Typing {
  const { section, label, step = "" } = line;
  const note = noteOf(card, line);
  const was = note ? undefined : own(card.steps, step);
  if (typeof was === "number")
    return (typed) => {
      const number = typedNumber(typed, host.writing.language);
      return number === undefined ? number : (now, run) => setValue(run, now, step, number);
    };
  if (typeof was === "string") return (typed) => (now, run) => setValue(run, now, step, typed);
  // Formulas may need the row or entry that a line shows, so the reader's words only cover it.
  const over = note ? note.over : plain(line.parts);
  return (typed) =>
    storing((stored) => {
      stored.notes = stored.notes.filter((it) => it.label !== label || it.over !== over);
      const parts = reworded(line.parts, typed);
      if (typed.trim() && typed !== (note ? over : written(host, line.parts)))
        stored.notes.push({ section, label, parts, over });
    });
}

function drawBox(host: Host, line: CardLine, typing: Typing, apply: Apply): HTMLElement {
  const before = written(host, line.parts);
  const rows = Math.min(8, Math.ceil(before.length / 30) + before.split("\n").length - 1);
  const short = rows === 1 && before.length < 14;
  const box = short ? h("input", { value: before }) : h("textarea", { rows: rows || 2 }, before);
  box.oninput = () => {
    const edit = typing(box.value);
    box.setCustomValidity(edit ? "" : host.word("sheet-no-number"));
    box.ariaInvalid = String(!edit);
    const kept = edit ?? typing(before);
    if (kept) apply(kept);
  };
  return h(
    "label",
    { class: `rb-field ${short ? "" : "rb-full"}` },
    h("span", {}, line.label),
    box,
  );
}

/** Each key is stored at once, so Cancel puts back the card as it was. */
export function drawEditor(
  host: Host,
  member: Member,
  apply: Apply,
  done: () => void,
): HTMLElement {
  const { card } = member;
  const note = host.word("note");
  const fields = h("div", { class: "rb-inputs" });
  const draw = () => {
    const now = member.card;
    const spare = now.lines.some(({ label }) => label === note) ? [] : [{ label: note, parts: [] }];
    const boxes = [...now.lines, ...spare].flatMap((line: CardLine, place) => {
      const { formula, rows, options } = ruleOf(host, now, line.step) ?? {};
      const follows = (formula ?? rows ?? options) && !noteOf(now, line);
      if (follows || cardsAmong(line.parts).length || line.step === "name") return [];
      const typing = now.stored ? onSheet(host, now, line) : onPlainCard(host, now, line, place);
      return drawBox(host, line, typing, apply);
    });
    const rules = procedureOf(host, now)?.sheet?.filter(({ options }) => options) ?? [];
    // An entry can change the numbers in the boxes.
    const lists = rules.map((rule) =>
      drawList(host, now, rule, (edit) => {
        apply(edit);
        draw();
      }),
    );
    redraw(fields, ...boxes, ...lists);
  };
  draw();
  const onsubmit = (event: Event) => {
    event.preventDefault();
    done();
  };
  const cancel = () => {
    apply((now) => Object.assign(now, { stored: undefined }, card));
    done();
  };
  return h(
    "form",
    { onsubmit },
    fields,
    h(
      "div",
      { class: "rb-editing" },
      h("button", { class: "rb-button rb-primary", "data-id": "edit" }, host.word("play-done")),
      button(host.word("play-cancel"), cancel, ""),
    ),
  );
}
