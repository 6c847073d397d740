// What the rollers of tables and procedures share: the form, decks, and one way to roll.
import { accept, keptName } from "../engine/inputs";
import type { Node } from "../engine/program";
import type { Result } from "../engine/roll";
import { h } from "../site/dom";
import type { Ask } from "../store/contents";
import { readMemory, remember } from "../store/memory";
import { answer, memoryOf, newSeed, optionsOf, type Rollable } from "./ask";
import { button } from "./element";
import { Field } from "./field";
import { type Host, type Picker, problemOf, type Widget } from "./host";
import { announce } from "./result";

/** A link holds any saved cards that the roll took, and so can be too long for a log. */
const LONGEST_ANNOUNCED = 4000;

/** Fires `refresh` when its inputs or decks change, and `result` when it shows another one. */
export abstract class Roller<T extends Rollable = Rollable> extends EventTarget implements Widget {
  readonly fields: Field[] = [];
  readonly form: HTMLFormElement;
  readonly actions = h("div", { class: "rb-actions" });
  readonly notice = h("p", { class: "rb-notice", role: "status" });
  readonly problem = h("p", { class: "rb-problem", role: "alert" });
  readonly box: HTMLElement;
  /** The node and all that it needs, as far as they are loaded. */
  protected around: Node[];
  readonly pickers: Picker[] = [];
  readonly #decks = h("div", { class: "rb-decks" });

  constructor(
    readonly element: HTMLElement,
    readonly host: Host,
    readonly node: T,
  ) {
    super();
    this.around = [node];
    const [inputs, options] = [h("div", { class: "rb-inputs" }), h("div", { class: "rb-inputs" })];
    for (const input of [...(node.inputs ?? []), ...optionsOf(host, node)]) {
      const picker = (input.saved ?? input.among) && host.nodes.play?.picker(host, input, this);
      if (picker) {
        this.pickers.push(picker);
        inputs.append(picker.element);
      } else if (input.type !== "list" && !input.buttons) {
        const field = new Field(host, input);
        this.fields.push(field);
        (node.inputs?.includes(input) && !input.rare ? inputs : options).append(field.element);
        if (input.keep) field.control.onchange = () => this.#keep(field);
      }
    }
    const pressed = node.inputs?.find(({ buttons }) => buttons);
    const label = host.word("lookup" in node ? "roll-look-up" : "roll");
    for (const value of pressed?.choices ?? [label])
      this.actions.append(h("button", { class: "rb-button rb-primary", value }, value));
    const onsubmit = (event: Event) => {
      event.preventDefault();
      const { value = "" } = ((event as SubmitEvent).submitter ?? {}) as { value?: string };
      void this.roll(pressed ? { [pressed.id]: value } : {}).then(
        () => this.problem.textContent && this.problem.scrollIntoView({ block: "nearest" }),
      );
    };
    this.form = h(
      "form",
      // `accept` checks the inputs, for every way to roll and in the site's language.
      { novalidate: true, onsubmit, oninput: () => this.refresh() },
      inputs,
      this.actions,
      h("details", { class: "rb-options" }, h("summary", {}, host.word("roll-options")), options),
    );
    this.box = h("div", { class: "rb-roller", role: "group", "aria-label": node.name });
    this.box.append(this.form, this.#decks, this.problem, this.notice);
    element.insertBefore(this.box, element.querySelector(":scope > .rb-scroll"));
  }

  /** Shows a result. One that is `shared` is someone else's, and is not kept. */
  abstract show(result: Result, ask: Ask, shared?: boolean): void;

  connect(signal: AbortSignal): void {
    const recall = () => {
      const { kept } = readMemory(this.host);
      for (const field of this.fields)
        if (field.input.keep) field.show(kept[keptName(this.node.key, field.input.id)]);
      this.refresh();
    };
    this.host.watch("memory", recall, signal);
    for (const picker of this.pickers) picker.connect?.(signal, () => this.refresh());
    recall();
    this.host.extend?.(this, signal);
    // With a button for each choice, only the reader can say which is meant.
    const now = this.element.hasAttribute("data-now");
    if (now && !this.node.inputs?.some(({ buttons }) => buttons)) void this.roll();
    this.element.removeAttribute("data-now");
  }

  refresh(): void {
    const { host } = this;
    const decks = Object.entries(memoryOf(host, this.around).drawn).map(([key, rows]) => {
      const name = host.nodes.program(key)?.name ?? key;
      const reset = button(host.word("roll-reset"), () => remember(host, { drawn: { [key]: [] } }));
      return h("p", {}, host.word("roll-drawn", { name, count: rows.length }), reset);
    });
    this.#decks.replaceChildren(...decks);
    this.dispatchEvent(new Event("refresh"));
  }

  /** What the form asks for at the moment. */
  ask(more: Record<string, string> = {}): Ask {
    const typed = this.fields.map(({ input, typed }) => [input.id, typed]).filter(([, is]) => is);
    return {
      seed: newSeed(),
      typed: { ...Object.fromEntries(typed), ...more },
      cards: Object.fromEntries(this.pickers.map((picker) => [picker.input.id, picker.value])),
      memory: memoryOf(this.host, this.around),
    };
  }

  async load(most?: number): Promise<void> {
    const around = await this.host.nodes.load([this.node.key], most).catch(() => {
      throw new Error(this.host.word("roll-offline"));
    });
    if (around.length <= this.around.length) return;
    this.around = around;
    this.refresh();
  }

  /** Runs `action` once all is loaded, and tells the reader if it is refused. */
  async attempt(action: () => unknown): Promise<void> {
    this.box.ariaBusy = "true";
    this.problem.textContent = this.notice.textContent = "";
    try {
      await this.load();
      await action();
    } catch (error) {
      this.problem.textContent = problemOf(this.host, error);
    }
    this.box.ariaBusy = null;
  }

  roll(more?: Record<string, string>, instead?: Partial<Ask>): Promise<void> {
    return this.attempt(() => this.play({ ...this.ask(more), ...instead }));
  }

  protected play(ask: Ask, result = answer(this.host, this.node, ask)): void {
    const { host } = this;
    for (const field of this.fields) if (field.input.id[0] === "_") field.show(null);
    this.show(result, ask);
    remember(host, result.memory);
    if (result.unused.length)
      this.notice.textContent = host.word("roll-unused", { faces: result.unused.join(" ") });
    this.announce(result, ask);
  }

  protected announce({ seed, text }: Result, ask: Ask): void {
    const { key, name } = this.node;
    const link =
      JSON.stringify(ask).length <= LONGEST_ANNOUNCED && this.host.link?.(key, ask, text);
    const url = link && link.length <= LONGEST_ANNOUNCED ? link : this.host.url(key);
    announce(this.element, { key, name, seed, text, url });
  }

  #keep({ input, typed }: Field): void {
    try {
      const value = typed ? accept(input, typed) : null;
      remember(this.host, { kept: { [keptName(this.node.key, input.id)]: value } });
      this.problem.textContent = "";
    } catch (error) {
      this.problem.textContent = problemOf(this.host, error);
    }
  }
}
