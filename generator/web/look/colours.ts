// Light, dark or as the device. The button steps through the three.
import { h } from "../site/dom";
import { site } from "../site/site";
import { store } from "../store/page";

const chosen = () => store.read("colours", "system");

/** The first step always leaves the device's own colours, so that a tap is seen to work. */
function step(): void {
  const dark = matchMedia("(prefers-color-scheme: dark)").matches;
  const order = dark ? ["system", "light", "dark"] : ["system", "dark", "light"];
  store.write("colours", order[order.indexOf(chosen()) + 1] ?? "system");
}

const button = h("button", { type: "button", onclick: step });

function show(): void {
  document.documentElement.dataset.colours = button.dataset.icon = chosen();
  button.title = site.word(`colours-${chosen()}`);
  button.setAttribute("aria-label", button.title);
}

show();
store.watch("colours", show);
customElements.define(
  "rb-colours",
  class extends HTMLElement {
    connectedCallback(): void {
      this.replaceChildren(button);
    }
  },
);
