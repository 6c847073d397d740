// The dialog and its field. They need nothing loaded, so no key is lost and a phone shows its
// keyboard at once.
import { h } from "../site/dom";
import { site } from "../site/site";
import { keepTyped } from "../store/drafts";
import styles from "./frame.shadow.css";

export interface Frame {
  dialog: HTMLDialogElement;
  input: HTMLInputElement;
  status: HTMLElement;
  /** Enter was pressed before there was an answer. */
  entered: boolean;
}

export function makeFrame(): Frame {
  const label = site.word("search");
  const input = h("input", {
    type: "search",
    "aria-label": label,
    placeholder: site.word("search-placeholder"),
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    maxlength: 200,
  });
  keepTyped("search", input);
  const status = h("p", { role: "status", class: "rb-search-status" });
  const close = (): void => {
    // Until the next frame, the hidden field would go on taking keys.
    input.blur();
    dialog.close();
  };
  const dialog = h(
    "dialog",
    { class: "rb-search", "aria-label": label },
    h("style", {}, styles),
    h(
      "div",
      { class: "rb-search-bar" },
      input,
      h(
        "button",
        { type: "button", class: "rb-button rb-quiet", onclick: close },
        site.word("search-close"),
      ),
    ),
    status,
  );
  const frame = { dialog, input, status, entered: false };
  dialog.addEventListener("click", ({ target }) => target === dialog && close());
  dialog.addEventListener("keydown", (event) => {
    // The page behind has keys of its own.
    event.stopPropagation();
    if (event.target !== input || event.isComposing) return;
    frame.entered = event.key === "Enter" && !event.shiftKey;
    if (event.key !== "Escape") return;
    // A search field would only empty itself.
    event.preventDefault();
    close();
  });
  return frame;
}
