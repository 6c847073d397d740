// <rb-pin data-key data-name>: puts a thing on the screen, or takes it off.
import { h } from "../site/dom";
import { site } from "../site/site";
import { store } from "../store/page";
import { changeScreen, readScreen } from "../store/screen";
import { button } from "./button";
import { StoredView } from "./stored-view";
import { unpin } from "./unpin";

class PinButton extends StoredView {
  private readonly control = button("pin", () => this.toggle(), "rb-quiet");

  protected connect(signal: AbortSignal): void {
    store.watch("screen", () => this.draw(), signal);
    this.replaceChildren(this.control);
    this.draw();
  }

  private draw(): void {
    const pinned = readScreen(store).pins.some((pin) => pin.key === this.dataset.key);
    this.control.setAttribute("aria-pressed", String(pinned));
    this.control.replaceChildren(h("span", {}, site.word(pinned ? "pinned" : "pin")));
  }

  private toggle(): void {
    const { key = "", name } = this.dataset;
    const pin = readScreen(store).pins.find((each) => each.key === key);
    if (!pin) changeScreen(store, ({ pins }) => pins.push({ key, name }));
    else if (!pin.note || confirm(site.word("unpin-noted"))) unpin(pin);
  }
}

customElements.define("rb-pin", PinButton);
