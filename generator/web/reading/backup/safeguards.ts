// Asks the browser to keep the reader's play, and warns when it does not.
import { h } from "../../site/dom";
import { site } from "../../site/site";
import type { Name } from "../../store/contents";
import { store } from "../../store/page";
import { readScreen } from "../../store/screen";
import { button } from "../button";
import { downloadExport } from "./export";

/** Firefox puts the question to the reader. So it is asked once, and not for a mere roll. */
function askToPersist(): void {
  if (store.read("persistence-asked", false)) return;
  const { pins, notes } = readScreen(store);
  if (!pins.length && !notes && !store.read("cards", []).some(({ saved }) => saved)) return;
  store.write("persistence-asked", true);
  // Plain http has no such thing.
  void navigator.storage?.persist?.();
}

function warn(event: Event): void {
  // Reading alone writes the others, and would bring the warning up on every page.
  const meant = /^(cards|memory|screen|results:)/.test((event as CustomEvent<Name>).detail);
  if (!meant || document.querySelector(".rb-unsaved")) return;
  const warning: HTMLElement = h(
    "div",
    { class: "rb-unsaved", role: "alert" },
    h("p", {}, site.word("roll-unsaved")),
    button("play-export", downloadExport, "rb-primary"),
    button("roll-close", () => (warning.hidden = true), "rb-quiet"),
  );
  // All outside a modal dialog is out of reach.
  (document.querySelector("dialog:modal") ?? document.body).append(warning);
}

store.addEventListener("unsaved", warn);
store.addEventListener("stored", (event) => {
  if (/^(cards|screen)$/.test((event as CustomEvent<Name>).detail)) askToPersist();
});
