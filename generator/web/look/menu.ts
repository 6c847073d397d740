// The menu is a popover, and works without this. Here it opens at the reader's place, and gets out
// of the way of a link within the page.

class Menu extends HTMLElement {
  constructor() {
    super();
    this.addEventListener("toggle", () => this.reveal());
    this.addEventListener("click", ({ target }) => {
      if ((target as Element).closest("a") && this.popover) this.togglePopover(false);
    });
  }

  connectedCallback(): void {
    // The parser connects an element before it has read what is inside.
    if (document.readyState !== "loading") this.reveal();
    else document.addEventListener("DOMContentLoaded", () => this.reveal());
  }

  private reveal(): void {
    const list = this.querySelector("nav");
    const current = this.querySelector("[aria-current]")?.closest("li");
    if (list && current && current.offsetTop + current.offsetHeight > list.clientHeight)
      list.scrollTop = current.offsetTop - list.clientHeight / 4;
  }
}

customElements.define("rb-menu", Menu);
