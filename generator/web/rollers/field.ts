// The control of one input.
import { choiceIndex } from "../engine/inputs";
import type { Input } from "../engine/program";
import { plain, show, type Value } from "../engine/values";
import { h } from "../site/dom";
import { ROW } from "./ask";
import type { Host } from "./host";

/** The default, unless it has to be rolled or worked out. */
export function fixedDefault({ default: formula }: Input): Value | undefined {
  const expr = formula?.expr;
  if (typeof expr !== "object") return typeof expr === "string" ? undefined : expr;
  return expr.op === "words" ? expr.words : expr.op === "entry" ? expr.key : undefined;
}

export class Field {
  readonly element: HTMLElement;
  readonly control: HTMLInputElement | HTMLSelectElement;
  /** What each choice is typed as. */
  readonly #values?: string[];
  readonly #hasComma: boolean;

  constructor(
    host: Host,
    readonly input: Input,
  ) {
    const { id: name, type, min, max, keys } = input;
    this.#hasComma = type === "number" && host.writing.point === ",";
    const fixed = fixedDefault(input);
    const open = fixed === undefined && (input.default ?? input.optional);
    const hint = input.default?.source ?? (type === "number" && !open ? Math.max(0, min ?? 0) : "");
    // Dice tell a reader what an empty box does. A formula with calls or fields does not.
    const placeholder = open && /[a-z][(.]/.test(String(hint)) ? "" : hint;
    const yesNo = type === "yes/no";
    const choices = yesNo ? [host.word("roll-no"), host.word("roll-yes")] : input.choices;
    this.#values = yesNo
      ? ["no", "yes"]
      : (keys ?? choices?.map((choice, row) => (name === ROW ? String(row) : choice)));
    if (yesNo && !open) this.control = h("input", { name, type: "checkbox" });
    else if (choices) {
      const options = choices.map((choice, index) => new Option(choice, this.#values?.[index]));
      const blank = open && new Option(String(placeholder || "–"), "");
      this.control = h("select", { name }, blank, ...options);
    } else {
      // A box for numbers follows the browser's language, in which a comma may just be dropped.
      const number = type === "number" && !this.#hasComma && { type, min, max, step: "any" };
      this.control = h("input", { name, placeholder, autocomplete: "off", ...number });
    }
    const label = input.label || host.word("roll-party-size");
    this.element = h("label", { class: "rb-field" }, h("span", {}, label), this.control);
    if (yesNo && !open) this.element.prepend(this.control);
    // A box shows its default as a placeholder, so that there is nothing to delete before typing.
    if (choices && fixed !== undefined) this.show(fixed);
  }

  /** As the engine reads it. */
  get typed(): string {
    const { control } = this;
    // A box for numbers hides what is no number, and would pass for empty.
    if (control.validity.badInput) return "?";
    if (this.#hasComma)
      return control.value.replace(/([1-9]\d*|000)[.\s](?=\d{3}\b)/g, "$1").replace(",", ".");
    return control.type === "checkbox" ? (control.checked ? "yes" : "no") : control.value;
  }

  /** Shows a value. With none, the field goes back to its default. */
  show(given: Value | undefined): void {
    const { control, input } = this;
    const value = given ?? fixedDefault(input) ?? null;
    const typed = this.#values
      ? this.#values[choiceIndex(input, value)]
      : plain(show(value)).replace(".", this.#hasComma ? "," : ".");
    if (control.type === "checkbox") control.checked = typed === "yes";
    else if (value === null && "selectedIndex" in control) control.selectedIndex = 0;
    else if (typed !== undefined) control.value = typed;
  }
}
