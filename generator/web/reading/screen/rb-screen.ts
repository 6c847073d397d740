// <rb-screen>: the reader's own screen, a book's ready-made one, or one that came by a link.
import { h } from "../../site/dom";
import { place } from "../../site/place";
import { site } from "../../site/site";
import type { Screen } from "../../store/contents";
import { store } from "../../store/page";
import { addToScreen, changeScreen, readScreen } from "../../store/screen";
import { button } from "../button";
import { StoredView } from "../stored-view";
import { unpin } from "../unpin";
import { fromFragment } from "./link";
import { noteBox, panel } from "./panel";
import { share } from "./share";

/** A book's screen, from the list that the page shows without scripts. */
function readyMade(list: HTMLElement): [string, Screen] {
  const links = [...list.querySelectorAll<HTMLElement>("a[data-key]")];
  const folded = matchMedia("(max-width: 600px)").matches;
  const pins = links.map((a) => ({ key: a.dataset.key ?? "", name: a.textContent ?? "", folded }));
  return [list.dataset.book ?? "", { pins, notes: "" }];
}

class ScreenView extends StoredView {
  private books?: Map<string, Screen>;
  /** The screen on show, unless it is the reader's own. */
  private other?: Screen;
  private notes = noteBox("screen-notes");
  private readonly panels = new Map<string, ReturnType<typeof panel>>();
  private readonly board = h("div", { class: "rb-board" });
  private readonly undo = h("rb-undo", { "data-topic": "screen" });
  private readonly empty = h("div", { class: "rb-screen-empty" });

  protected connect(signal: AbortSignal): void {
    this.books ??= new Map([...this.querySelectorAll<HTMLElement>("[data-book]")].map(readyMade));
    store.watch("screen", () => this.update(), signal);
    addEventListener("hashchange", () => this.draw(), { signal });
    addEventListener("beforeprint", () => this.unfoldForPrint(), { signal });
    this.draw();
  }

  private get screen(): Screen {
    return this.other ?? readScreen(store);
  }

  private show(book: string): void {
    place.setFragment(book && String(new URLSearchParams({ book })));
    this.draw();
    this.querySelector("select")?.focus();
  }

  private draw(): void {
    const query = new URLSearchParams(place.fragment());
    const shared = fromFragment(query);
    const book = query.get("book") ?? "";
    this.other = shared ?? this.books?.get(book);
    const save = (notes: string) => changeScreen(store, (screen) => (screen.notes = notes));
    this.notes = noteBox("screen-notes", this.other ? undefined : save);
    this.panels.clear();
    this.board.replaceChildren();
    this.empty.replaceChildren(h("p", {}, site.word("screen-empty")), ...this.offers());
    const bar = h(
      "div",
      { class: "rb-screen-bar" },
      this.chooser(book, Boolean(shared)),
      this.other
        ? button("screen-keep", () => this.keep(), "rb-primary")
        : h("button", { class: "rb-button", "data-rb-search": true }, site.word("screen-add")),
      button("screen-share", () => share(this.screen), "rb-quiet"),
      button("print-page", () => print(), "rb-quiet"),
    );
    const parts = [this.empty, this.board, this.notes.element];
    const backup = [h("rb-load", { "data-file": "backup.js" }), h("rb-backup")];
    if (this.other) this.replaceChildren(bar, ...parts, h("rb-log"));
    else
      this.replaceChildren(bar, this.undo, ...parts, h("rb-backup-offer"), h("rb-log"), ...backup);
    this.update();
  }

  private offers(): HTMLElement[] {
    const offers = [...(this.books?.keys() ?? [])].map((id) =>
      h("button", { class: "rb-button", onclick: () => this.show(id) }, site.facts.books[id]),
    );
    return offers.length ? [h("p", {}, site.word("screen-ready")), ...offers] : [];
  }

  private chooser(book: string, shared: boolean): HTMLElement {
    const select: HTMLSelectElement = h(
      "select",
      { onchange: () => this.show(select.value) },
      shared && h("option", { value: "~", selected: true }, site.word("screen-shared")),
      h("option", { value: "" }, site.word("screen-mine")),
      ...[...(this.books?.keys() ?? [])].map((id) =>
        h("option", { value: id, selected: !shared && id === book }, site.facts.books[id]),
      ),
    );
    return h("label", { class: "rb-field" }, site.word("screen-show"), select);
  }

  /** Panels that stay are left where they are, with what was rolled in them. */
  private update(): void {
    const { pins, notes } = this.screen;
    for (const [key, { element }] of this.panels)
      if (!pins.some((pin) => pin.key === key) && this.panels.delete(key)) element.remove();
    const editing = { move: this.move.bind(this), remove: this.takeOff.bind(this) };
    pins.forEach((pin, index) => {
      const shown = this.panels.get(pin.key) ?? panel(pin, this.other ? undefined : editing);
      this.panels.set(pin.key, shown);
      shown.setNote(pin.note);
      const there = this.board.children[index] ?? null;
      if (there !== shown.element) this.board.insertBefore(shown.element, there);
    });
    this.notes.set(notes);
    this.empty.hidden = pins.length > 0;
  }

  private move(key: string, by: number): void {
    const focused = document.activeElement as HTMLElement;
    changeScreen(store, ({ pins }) => {
      const from = pins.findIndex((pin) => pin.key === key);
      pins.splice(Math.max(0, from + by), 0, ...pins.splice(from, 1));
    });
    focused.focus();
    focused.scrollIntoView({ block: "nearest" });
  }

  private takeOff(key: string): void {
    const pin = readScreen(store).pins.find((pin) => pin.key === key);
    if (pin) unpin(pin);
    this.undo.focus();
  }

  private keep(): void {
    changeScreen(store, (screen) => addToScreen(screen, this.screen));
    this.show("");
  }

  private unfoldForPrint(): void {
    const folded = [...this.querySelectorAll(".rb-panel > details:not([open])")];
    const open = (open: boolean) => folded.forEach((each) => each.toggleAttribute("open", open));
    open(true);
    addEventListener("afterprint", () => open(false), { once: true });
  }
}

customElements.define("rb-screen", ScreenView);
