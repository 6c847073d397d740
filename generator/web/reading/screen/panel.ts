// One pinned thing on a screen: its excerpt, which folds away, and its note.
import { h } from "../../site/dom";
import { site } from "../../site/site";
import type { Pin } from "../../store/contents";
import { store } from "../../store/page";
import { addToScreen, changeScreen } from "../../store/screen";
import { signButton } from "../button";
import type { Excerpt } from "../excerpts";

/** What the reader's own screen lets a panel do. */
export interface Editing {
  move(key: string, by: number): void;
  remove(key: string): void;
}

/** A box for notes. Without `save`, it is only to read. */
export function noteBox(word: string, save?: (text: string) => void) {
  const box = h("textarea", { rows: 1, placeholder: site.word(word), readonly: !save });
  box.setAttribute("aria-label", site.word(word));
  // Paper does not scroll, so it gets the text itself.
  const printed = h("p", { "aria-hidden": "true" });
  const element = h("div", { class: "rb-note-box" }, box, printed);
  box.oninput = () => save?.(box.value);
  const set = (text = "") => {
    if (box.value !== text) box.value = text;
    printed.textContent = text;
    element.hidden = !save && !text;
  };
  return { element, set };
}

function changePin(key: string, change: Partial<Pin>): void {
  changeScreen(store, ({ pins }) =>
    Object.assign(pins.find((pin) => pin.key === key) ?? {}, change),
  );
}

/** A renamed thing's pin moves to its new key, and keeps its place and note. */
function follow(key: string, excerpt: Excerpt): void {
  changeScreen(store, (screen) => {
    const renamed = { key: excerpt.key, name: excerpt.name };
    const pins = screen.pins
      .splice(0)
      .map((pin) => (pin.key === key ? { ...pin, ...renamed } : pin));
    addToScreen(screen, { pins, notes: "" });
  });
}

export function panel({ key, name, folded }: Pin, editing?: Editing) {
  const title = h("summary", {}, name ?? key);
  const note = noteBox("screen-note", editing && ((note) => changePin(key, { note })));
  const excerpt = h("rb-card", { "data-key": key, "data-bare": true });
  const link = h("a", { class: "rb-button rb-quiet", hidden: true }, site.word("open-page"));
  const details = h("details", { open: !folded }, title, excerpt, h("p", {}, link));
  const element = h("section", { class: "rb-panel", "data-pin": key }, details, note.element);
  excerpt.addEventListener("rollbook-excerpt", (event) => {
    const found = (event as CustomEvent<Excerpt | undefined>).detail;
    if (!found || event.target !== excerpt) return;
    title.textContent = found.name;
    Object.assign(link, { href: site.root + found.url, hidden: false });
    if (editing && (found.key !== key || found.name !== name)) follow(key, found);
  });
  if (editing) {
    title.onclick = () => changePin(key, { folded: details.open });
    const tools = h(
      "div",
      { class: "rb-panel-tools", role: "group", "aria-label": name ?? key },
      signButton("↑", site.word("screen-up"), () => editing.move(key, -1)),
      signButton("↓", site.word("screen-down"), () => editing.move(key, 1)),
      signButton("×", site.word("screen-remove"), () => editing.remove(key)),
    );
    element.prepend(tools);
  }
  return { element, setNote: note.set };
}
