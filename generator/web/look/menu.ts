// The menu is a popover, and works without this. Here it opens at the reader's place, and gets out
// of the way of a link within the page. Before Safari 17, its buttons need this too.

class Menu extends HTMLElement {
  constructor() {
    super();
    this.addEventListener("toggle", () => this.reveal());
    this.addEventListener("click", ({ target }) => {
      if ((target as Element).closest("a")) this.togglePopover?.(false);
    });
  }

  connectedCallback(): void {
    // The parser connects an element before it has read what is inside.
    if (document.readyState !== "loading") this.reveal();
    else document.addEventListener("DOMContentLoaded", () => this.reveal());
  }

  reveal(): void {
    const list = this.querySelector("nav");
    const current = this.querySelector("[aria-current]")?.closest("li");
    if (list && current && current.offsetTop + current.offsetHeight > list.clientHeight)
      list.scrollTop = current.offsetTop - list.clientHeight / 4;
  }
}

customElements.define("rb-menu", Menu);

if (document.documentElement.popover === undefined)
  addEventListener("click", (event) => {
    const [menu, target] = [document.querySelector<Menu>("rb-menu"), event.target as Element];
    if (target.closest("[popovertarget=rb-menu]")) {
      if (menu?.classList.toggle("rb-shown")) menu.reveal();
    } else if (target.closest("a") || !menu?.contains(target)) menu?.classList.remove("rb-shown");
  });
