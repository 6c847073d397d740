import { h } from "../site/dom";
import { site } from "../site/site";

/** A button with a word of the interface. */
export function button(word: string, onclick: (event: Event) => unknown, look = "") {
  return h("button", { type: "button", class: `rb-button ${look}`, onclick }, site.word(word));
}

/** The same, drawn as a sign. */
export function signButton(sign: string, label: string, onclick: () => unknown) {
  const attributes = { type: "button", title: label, "aria-label": label, onclick };
  return h("button", { class: "rb-button rb-quiet rb-sign", ...attributes }, sign);
}

/** What stands in for something that the network did not bring. */
export function retry(again: () => unknown): HTMLElement {
  const words = site.word("not-loaded");
  return h("p", { class: "rb-retry", role: "alert" }, words, " ", button("load-again", again));
}
