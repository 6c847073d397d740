// The control of an input that takes one item of a saved card's list, such as one of its attacks.
import { itemName } from "../engine/inputs";
import { distinguished } from "../engine/names";
import type { Input } from "../engine/program";
import { runOf } from "../engine/sheets";
import { asList, type Value, type Variables } from "../engine/values";
import type { Form, Host, Picker } from "../rollers/host";
import { h } from "../site/dom";

export function itemsOf(host: Host, { among }: Input, cards: Variables) {
  const run = runOf(host.nodes.program);
  try {
    const values = asList(among ? run.value(among, cards) : null);
    const names = distinguished(values.map((it) => itemName(run, it)));
    return values.map((value, place) => ({ value, name: names[place] ?? "" }));
  } catch {
    // What the list reads is not loaded yet. The roller asks again once it is.
    return [];
  }
}

export class ItemPicker implements Picker {
  readonly element: HTMLElement;
  private readonly select: HTMLSelectElement;
  private held?: string;

  constructor(
    private readonly host: Host,
    readonly input: Input,
    private readonly form: Form,
  ) {
    this.select = h("select", { name: input.id });
    this.element = h("label", { class: "rb-field" }, h("span", {}, input.label), this.select);
    form.addEventListener("refresh", () => this.draw());
  }

  /** Null leaves it to the engine, which takes the first. */
  get value(): Value {
    const picked = this.held ?? this.select.value;
    return this.items().find(({ name }) => name === picked)?.value ?? null;
  }

  hold(name: string): void {
    this.held = name;
    this.element.hidden = true;
  }

  private items() {
    const cards = this.form.pickers.filter(({ input }) => input.saved);
    const given = Object.fromEntries(cards.map(({ input, value }) => [input.id, value]));
    return itemsOf(this.host, this.input, given);
  }

  private draw(): void {
    const { select } = this;
    const names = this.items().map(({ name }) => name);
    select.disabled = !names.length;
    if (String(names) === String([...select.options].map(({ value }) => value))) return;
    const picked = select.value;
    select.replaceChildren(...names.map((name) => new Option(name, name, false, name === picked)));
  }
}
