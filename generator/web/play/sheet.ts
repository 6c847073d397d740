// A card with all that can be done to it: name, save, edit, copy, send and print.
import { setValue } from "../engine/sheets";
import { button } from "../rollers/element";
import type { Host } from "../rollers/host";
import { copyButton } from "../rollers/result";
import { h } from "../site/dom";
import type { Sheet } from "../store/contents";
import { change } from "../store/sheets";
import { drawCard } from "./card";
import { drawEditor } from "./edit";
import { changeCard, type Edit } from "./living";
import { memberOf, textOf } from "./members";
import { redraw } from "./redraw";
import { cardLink } from "./send";
import { isVisitor, welcome } from "./visitor";

export function drawSheet(host: Host, sheet: Sheet, ...more: HTMLElement[]): HTMLElement {
  const view = h("div", { class: "rb-played" });
  const save = () => {
    if (isVisitor(sheet)) welcome(host, sheet);
    else change(host, sheet, (now) => (now.saved = true), view);
    draw();
    view.querySelector("input")?.select();
  };
  const print = () => {
    view.classList.add("rb-printing");
    window.addEventListener("afterprint", () => view.classList.remove("rb-printing"), {
      once: true,
    });
    window.print();
  };
  const own = () => memberOf(sheet, sheet.card, 0);
  const lines = () => drawCard(host, own());
  const title = (editing: boolean) => {
    const { name } = sheet.card;
    if (!sheet.saved && !editing) return h("p", { class: "rb-title" }, name);
    const box = h("input", { value: name, class: "rb-title", autocomplete: "off" });
    const rename: Edit = (card, run) => {
      card.name = box.value.trim() || name;
      if ("name" in card.steps) setValue(run, card, "name", card.name);
    };
    box.oninput = () => {
      changeCard(host, own(), rename, box);
      // The labels of its counters have its name.
      view.querySelector(":scope > .rb-lines")?.replaceWith(lines());
    };
    return h("label", { class: "rb-field rb-name" }, h("span", {}, host.word("name")), box);
  };
  const draw = () => {
    const edit = button(host.word("play-edit"), () => {
      const member = own();
      const apply = (edit: Edit) => changeCard(host, member, edit, view);
      redraw(view, title(true), drawEditor(host, member, apply, draw));
    });
    edit.dataset.id = "edit";
    const saved = host.savedPage
      ? h(
          "a",
          { class: "rb-button rb-quiet", href: host.savedPage },
          `✓ ${host.word("play-saved")}`,
        )
      : undefined;
    const tools = h(
      "div",
      { class: "rb-about" },
      // An embed keeps nothing, and a snippet may have no site to send a card to.
      sheet.saved ? !more.length && saved : saved && button(host.word("play-save"), save, ""),
      edit,
      copyButton(host, "roll-copy", () => textOf(host, sheet.card)),
      host.url(sheet.card.key) && copyButton(host, "play-send", () => cardLink(host, sheet)),
      // Elsewhere the page's own styles are out of reach, and all of it would print.
      saved && button(host.word("play-print"), print),
      ...more,
    );
    const offer = saved && sheet.saved && !more.length ? h("rb-backup-offer") : "";
    redraw(view, title(false), lines(), tools, offer);
  };
  draw();
  return view;
}
