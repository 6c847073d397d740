// What opens under a value of a sheet when it is tapped.
import { type Card, own } from "../engine/values";
import { h } from "../site/dom";

/** By owner, the value whose panel is open. It outlasts the redrawing of any view. */
const opened = new Map<string, string>();

/** The panels of one card's lines, or of its counters. One is open at most. */
export class Panels {
  constructor(
    private readonly owner: string,
    private readonly draw: () => void,
  ) {}

  get open(): string | undefined {
    return opened.get(this.owner);
  }

  /** `name` is what a screen reader says. */
  opener({ stored }: Card, step: string, words: string, name = words): HTMLElement {
    const onclick = () => {
      if (this.open === step) opened.delete(this.owner);
      else opened.set(this.owner, step);
      this.draw();
    };
    const style = own(stored?.fixed, step) === undefined ? "" : "rb-fixed";
    const state = {
      "aria-expanded": String(this.open === step),
      "aria-label": name,
      "data-id": `${this.owner}?${step}`,
    };
    return h("button", { type: "button", class: `rb-opener ${style}`, onclick, ...state }, words);
  }
}
