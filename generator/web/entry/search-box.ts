// On every page: opens search, and only then loads it.
import type { showSentence } from "../search/arrival";
import { type Frame, makeFrame } from "../search/frame";
import { loadNameChunks } from "../search/name-chunks";
import { closeOnBack, noteInHistory, wentBack } from "../site/back";
import { h } from "../site/dom";
import { place } from "../site/place";
import { site } from "../site/site";

const OPENER = "[data-rb-search]";
const ICON = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M4 2h16v20H4zm2 2v16h12V4zm5.5 3a4 4 0 0 1 3.4 6.1l2 2-1.3 1.3-2-2A4 4 0 1 1 11.5 7m0 1.8a2.2 2.2 0 1 0 0 4.4 2.2 2.2 0 0 0 0-4.4" fill-rule="evenodd"/></svg>`;
let frame: Frame | undefined;

function open(typed?: string): void {
  const shown = (frame ??= makeFrame());
  if (typed) shown.input.value = typed;
  if (!shown.dialog.isConnected) document.body.append(shown.dialog);
  if (!shown.dialog.open) shown.dialog.showModal();
  closeOnBack(shown.dialog);
  shown.input.focus();
  shown.input.select();
  shown.entered = false;
  shown.status.textContent ||= site.word("search-loading");
  // A failure here is met again, and reported, by the code that needs the names.
  loadNameChunks().catch(() => undefined);
  const start = () =>
    site.file<(frame: Frame) => void>("search.js").then(
      (attach) => attach(shown),
      () => {
        shown.status.textContent = site.word("search-failed");
        shown.input.addEventListener("input", start, { once: true });
      },
    );
  start();
}

/** Goes to the sentence that a result leads to, or back to the query that the reader left by one. */
function arrive(): void {
  const typed = history.state?.search;
  if (typed) {
    noteInHistory({ search: "" });
    open(typed);
  }
  const asked = new URLSearchParams(place.fragment());
  const [sentence, anchor] = [asked.get("sentence"), asked.get("under") ?? ""];
  if (!sentence) return;
  place.setFragment(anchor);
  site.file<typeof showSentence>("search-arrival.js").then(
    (show) => show(sentence, anchor),
    () => document.getElementById(anchor)?.scrollIntoView(),
  );
}

function wanted(event: KeyboardEvent): boolean {
  if (event.altKey || event.defaultPrevented) return false;
  if (event.ctrlKey || event.metaKey) return event.key?.toLowerCase() === "k" && !event.shiftKey;
  const [target] = event.composedPath() as HTMLElement[];
  const typing = target?.isContentEditable || target?.matches?.("input, textarea, select");
  // Material's own search keeps its key.
  return event.key === "/" && !typing && !document.querySelector("[data-md-component=search]");
}

function addButton(): void {
  if (document.querySelector(OPENER)) return;
  const header = document.querySelector(".md-header__inner");
  const label = site.word("search-rules");
  const button = h("button", { type: "button", "data-rb-search": true, title: label });
  if (header) {
    button.className = "md-header__button md-icon";
    button.innerHTML = ICON;
    button.ariaLabel = label;
    header.append(button);
  } else {
    button.className = "rb-button";
    button.append(label);
    (document.querySelector("header") ?? document.body).prepend(button);
  }
}

document.addEventListener(
  "keydown",
  (event) => {
    if (!wanted(event)) return;
    event.preventDefault();
    open();
  },
  true,
);
document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest(OPENER)) open();
});
// A finger or a pointer reaches the button some tenths of a second before it is pressed.
document.addEventListener("pointerover", ({ target }) => {
  if (target instanceof Element && target.closest(OPENER))
    Promise.all([loadNameChunks(), site.file("search.js")]).catch(() => undefined);
});
addEventListener("pageshow", ({ persisted }) => persisted && arrive());
addEventListener("popstate", () => {
  wentBack();
  // The one-file bundle changes its page first.
  setTimeout(arrive);
});
for (const start of [addButton, arrive])
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
  else start();
