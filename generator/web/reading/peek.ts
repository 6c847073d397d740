// Shows an excerpt of what a link leads to, without leaving the page: beside it for a mouse or
// keyboard, and in a drawer for a finger.
import { h } from "../site/dom";
import { site } from "../site/site";
import { button } from "./button";
import { isChoice } from "./rb-story";
import { openDrawer } from "./drawer";

const DELAY = 300;
const GAP = 8;
/** Links in these simply lead to their pages. */
const NAVIGATION = "nav, .rb-index, .rb-caption, [role=listbox], [data-rb-go], .rb-peek";

function peekable(target: EventTarget | null): HTMLAnchorElement | undefined {
  const link = target instanceof Element && target.closest<HTMLAnchorElement>("a[data-key]");
  if (!link || link.closest(NAVIGATION) || isChoice(link)) return undefined;
  return /^[^/]*\/(page|~kind|~book)\//.test(link.dataset.key ?? "") ? undefined : link;
}

let beside: { link: HTMLAnchorElement; box: HTMLElement; used: boolean } | undefined;
let timer: number | undefined;
let touched = false;

function later(action: () => void): void {
  clearTimeout(timer);
  timer = setTimeout(action, DELAY);
}

function hide(): void {
  clearTimeout(timer);
  const box = beside?.box;
  beside = undefined;
  box?.remove();
}

function showBeside(link: HTMLAnchorElement): void {
  if (beside?.link === link || !link.isConnected) return;
  hide();
  // The excerpt says what a glossary term's tooltip would.
  link.removeAttribute("title");
  const about = { role: "dialog", "aria-label": link.textContent ?? "", tabindex: -1 };
  const excerpt = h("rb-card", { "data-key": link.dataset.key });
  const box = h("div", { class: "rb-peek", ...about }, excerpt);
  if (link.matches(":focus-visible")) box.prepend(h("small", {}, site.word("card-keys")));
  (link.closest("dialog") ?? document.body).append(box);
  beside = { link, box, used: false };
  position();
}

function position(): void {
  if (!beside) return;
  let { top, bottom, left } = beside.link.getBoundingClientRect();
  if (bottom <= 0 || top > innerHeight) return hide();
  const room = document.documentElement.clientWidth - beside.box.offsetWidth - GAP;
  // In a list it stands clear of the other names.
  const edge = beside.link.closest(".rb-row > th")?.getBoundingClientRect().right ?? Infinity;
  if (edge <= room) [top, bottom, left] = [bottom + 2 * GAP, top - 2 * GAP, edge];
  const below = innerHeight - bottom >= Math.min(top, innerHeight / 2);
  Object.assign(beside.box.style, {
    left: `${Math.max(GAP, Math.min(left, room))}px`,
    top: below ? `${bottom + GAP}px` : "",
    bottom: below ? "" : `${innerHeight - top + GAP}px`,
    maxHeight: `${(below ? innerHeight - bottom : top) - 2 * GAP}px`,
  });
}

/** A link inside a drawer's excerpt takes that excerpt's place, with a way back. */
function showInDrawer(link: HTMLAnchorElement): void {
  const excerpt = h("rb-card", { "data-key": link.dataset.key });
  const before = link.closest<HTMLElement>(".rb-drawer-body > .rb-layer");
  const layer = h("div", { class: "rb-layer", tabindex: -1 }, excerpt);
  if (!before) return void openDrawer(link.textContent ?? "", layer);
  const back = () => {
    layer.remove();
    before.hidden = false;
    link.focus();
  };
  layer.prepend(button("back", back, "rb-quiet rb-back"));
  before.hidden = true;
  before.after(layer);
  layer.focus();
}

/** Dice in an excerpt show their result in the rollers' tray. */
const inside = (target: EventTarget | null) =>
  beside && target instanceof Element && target.closest(".rb-peek, .rb-tray");

function approach(target: EventTarget | null): void {
  const link = peekable(target);
  if (inside(target)) clearTimeout(timer);
  else if (link) later(() => showBeside(link));
  else if (beside && !beside.used) later(hide);
  else clearTimeout(timer);
}

document.addEventListener("pointerover", ({ pointerType, target }) => {
  // An excerpt that the reader has rolled in stays until they click elsewhere.
  if (pointerType === "mouse" && !beside?.used) approach(target);
});
document.addEventListener("focusin", ({ target }) => {
  if (!inside(target) && target !== beside?.link) hide();
  if (!touched && (target as Element).matches(":focus-visible")) approach(target);
});
document.addEventListener("pointerdown", ({ pointerType, target }) => {
  touched = pointerType !== "mouse";
  if (beside && inside(target)) beside.used = true;
  else hide();
});
document.addEventListener("scroll", position, { capture: true, passive: true });

// These capture, to come before a dialog's Escape and a theme's own handling of links.
addEventListener(
  "keydown",
  (event) => {
    touched = false;
    if (!beside) return;
    if (event.key === "Escape") {
      if (inside(document.activeElement)) beside.link.focus();
      hide();
    } else if (event.key === "ArrowDown" && event.target === beside.link) {
      beside.used = true;
      beside.box.focus();
    } else return;
    event.preventDefault();
  },
  true,
);
addEventListener(
  "click",
  (event) => {
    const link = peekable(event.target);
    if (link && touched) {
      event.preventDefault();
      event.stopPropagation();
      showInDrawer(link);
    } else if ((event.target as Element).closest?.("a[href]")) setTimeout(hide);
  },
  true,
);
