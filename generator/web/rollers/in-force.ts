// What is set under "Options" shows beside the button, and with a table's result.
import { choiceIndex } from "../engine/inputs";
import { h } from "../site/dom";
import type { Ask } from "../store/contents";
import { type Field, fixedDefault } from "./field";
import type { Roller } from "./roller";
import type { TableRoller } from "./table";

/** Such as "Modifier: +5", or nothing if the field is left as it comes. */
function wordsFor({ input, control }: Field, typed = ""): string {
  if (!typed) return "";
  const fixed = fixedDefault(input);
  if (control.type === "checkbox")
    return (typed === "yes") === Boolean(fixed)
      ? ""
      : `${typed === "yes" ? "☑" : "☐"} ${input.label}`;
  const neutral = input.id === "modifier" ? 0 : undefined;
  if (typed === String(fixed ?? neutral)) return "";
  const choice = "options" in control && [...control.options].find(({ value }) => value === typed);
  const isUsual = ({ index }: HTMLOptionElement) =>
    fixed === undefined ? !index : choiceIndex(input, typed) === choiceIndex(input, fixed);
  if (choice && isUsual(choice)) return "";
  const sign = input.id === "modifier" && /^[1-9]/.test(typed) ? "+" : "";
  return `${input.label}: ${choice ? choice.text : sign + typed}`;
}

export function showInForce(roller: Roller, signal: AbortSignal): void {
  const { host, fields, form } = roller;
  // Real dice and a picked row hold for one roll only.
  const folded = fields.filter(
    ({ input, element }) => input.id[0] !== "_" && element.closest(".rb-options"),
  );
  const chip = (field: Field) => {
    const words = wordsFor(field, field.typed);
    const onclick = () => {
      field.show(null);
      for (const type of ["input", "change"])
        field.control.dispatchEvent(new Event(type, { bubbles: true }));
      roller.actions.querySelector("button")?.focus();
    };
    const about = { type: "button", "aria-label": host.word("roll-clear", { name: words }) };
    return words && h("button", { class: "rb-chip", onclick, ...about }, `${words} ×`);
  };
  const chips = h("div", { class: "rb-in-force" });
  const draw = () => chips.replaceChildren(...folded.map(chip).filter(Boolean));
  form.insertBefore(chips, roller.actions);
  roller.addEventListener("refresh", draw, { signal });
  signal.addEventListener("abort", () => chips.remove());
  draw();

  const tell = (ask?: Ask) => {
    const words = folded
      .map((field) => wordsFor(field, ask?.typed[field.input.id]))
      .filter(Boolean);
    const note = h("small", { class: "rb-with" }, words.join(", "));
    if (words.length) roller.box.querySelector(".rb-result")?.append(note);
  };
  // Only a table's roller fires this.
  roller.addEventListener("result", () => tell((roller as TableRoller).last?.ask), { signal });
}
