// <rb-load data-file>: loads a script that only some pages need, when one of them is shown.
import { site } from "../site/site";
import { retry } from "./button";

class Load extends HTMLElement {
  connectedCallback(): void {
    this.replaceChildren();
    site
      .file(this.dataset.file ?? "")
      .catch(() => this.replaceChildren(retry(() => this.connectedCallback())));
  }
}

customElements.define("rb-load", Load);
