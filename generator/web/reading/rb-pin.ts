// <rb-pin data-key data-name>: puts a thing on the screen, or takes it off.
import { h } from "../site/dom";
import { site } from "../site/site";
import { watch } from "../store/page";
import { button } from "./button";
import { changeScreen, myScreen, PINS } from "./pins";

class PinButton extends HTMLElement {
  private connection?: AbortController;
  private readonly control = button("pin", () => this.toggle(), "rb-quiet");

  connectedCallback(): void {
    this.connection = new AbortController();
    watch(PINS, () => this.draw(), this.connection.signal);
    this.replaceChildren(this.control);
    this.draw();
  }

  disconnectedCallback(): void {
    this.connection?.abort();
  }

  private draw(): void {
    const pinned = myScreen().pins.some((pin) => pin.key === this.dataset.key);
    this.control.setAttribute("aria-pressed", String(pinned));
    this.control.replaceChildren(h("span", {}, site.word(pinned ? "pinned" : "pin")));
  }

  private toggle(): void {
    const { key = "", name } = this.dataset;
    changeScreen(({ pins }) => {
      const pin = pins.find((each) => each.key === key);
      if (!pin) pins.push({ key, name });
      else if (!pin.note || confirm(site.word("unpin-noted"))) pins.splice(pins.indexOf(pin), 1);
    });
  }
}

customElements.define("rb-pin", PinButton);
