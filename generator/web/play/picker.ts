// The control of an input that takes one saved card, or the party.
import type { Input } from "../engine/program";
import type { Value } from "../engine/values";
import type { Host, Picker } from "../rollers/host";
import { h } from "../site/dom";
import type { Sheet } from "../store/contents";
import { change, watchSheets } from "../store/sheets";
import { everyoneNamed, inPlay, loadKinds, takes } from "./members";

export function tickBox(
  label: string,
  checked: boolean,
  tick: (box: HTMLInputElement) => void,
): HTMLElement {
  const box = h("input", { type: "checkbox", checked });
  box.oninput = () => tick(box);
  return h("label", { class: "rb-field" }, box, h("span", {}, label));
}

export const partyBox = (host: Host, sheet: Sheet, label: string) =>
  tickBox(label, !sheet.away, (box) =>
    change(host, sheet, (now) => (now.away = !box.checked), box),
  );

export class CardPicker implements Picker {
  readonly element: HTMLElement;
  private readonly select?: HTMLSelectElement;
  private held?: string;

  constructor(
    private readonly host: Host,
    readonly input: Input,
  ) {
    if (input.type === "saved") {
      this.select = h("select", { name: input.id });
      this.element = h("label", { class: "rb-field" }, h("span", {}, input.label), this.select);
    } else this.element = h("fieldset", { class: "rb-party rb-full" });
  }

  /** Null leaves it to the engine, which rolls a fresh card. */
  get value(): Value {
    const { select } = this;
    const members = this.members();
    const picked = this.held ?? select?.value;
    if (select) return members.map(inPlay).find(({ member }) => member === picked) ?? null;
    const party = members.filter(({ sheet }) => !sheet.away).map(inPlay);
    return members.length ? party : null;
  }

  hold(id: string): void {
    this.held = id;
    this.element.hidden = true;
  }

  async connect(signal: AbortSignal, changed: () => void): Promise<void> {
    // The combat view has brought every card up to date, and opens a roller for each attack.
    if (this.held) return this.host.watch("cards", changed, signal);
    await loadKinds(this.host);
    const draw = () => {
      this.draw();
      changed();
    };
    watchSheets(this.host, this.element, draw, signal);
  }

  private members() {
    const { host, input, select } = this;
    return everyoneNamed(host).filter(
      ({ card, place }) => (select || !place) && takes(host, input, card),
    );
  }

  private draw(): void {
    const { host, input, select } = this;
    const members = this.members();
    if (select) {
      const reloaded = host.draft?.(`${input.saved} ${input.id}`, () => select.value);
      const picked = reloaded ?? (select.length > 1 ? select.value : undefined);
      const options = members.map(({ name, id }) => new Option(name, id, false, id === picked));
      const none = new Option(
        input.optional ? "–" : host.word("play-fresh"),
        "",
        false,
        picked === "",
      );
      select.replaceChildren(...(input.optional ? [none, ...options] : [...options, none]));
      return;
    }
    const boxes = members.map(({ sheet, name }) => partyBox(host, sheet, name));
    const none = h(
      "a",
      { href: host.url(input.saved ?? "") },
      host.word(input.optional ? "play-nobody" : "play-no-party"),
    );
    this.element.replaceChildren(h("legend", {}, input.label), ...(boxes.length ? boxes : [none]));
  }
}
