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
const NAVIGATION = "nav, .rb-index, .rb-caption, [role=listbox], [data-rb-go]";

function peekable(target: EventTarget | null): HTMLAnchorElement | undefined {
  const link = target instanceof Element && target.closest<HTMLAnchorElement>("a[data-key]");
  if (!link || link.closest(NAVIGATION) || isChoice(link)) return undefined;
  return /^[^/]*\/(page|~kind|~book)\//.test(link.dataset.key ?? "") ? undefined : link;
}

interface Peek {
  link: HTMLAnchorElement;
  box: HTMLElement;
  /** The reader has rolled in it or gone into it, so it stays until they click elsewhere. */
  used: boolean;
}

/** Each but the first belongs to a link in the one before it. */
const peeks: Peek[] = [];
let timer: number | undefined;
let touched = false;

function later(action: () => void): void {
  clearTimeout(timer);
  timer = setTimeout(action, DELAY);
}

/** Keeps only so many. */
function hide(kept = 0): void {
  clearTimeout(timer);
  for (const { box } of peeks.splice(kept)) box.remove();
}

/** How many excerpts it takes to show an element. Dice in one show their result in the tray. */
function depthOf(target: EventTarget | null): number {
  if (!(target instanceof Element)) return 0;
  if (target.closest(".rb-tray")) return peeks.length;
  const isOwn = ({ box }: Peek) => box.contains(target);
  return peeks.findIndex(isOwn) + 1;
}

function showBeside(link: HTMLAnchorElement): void {
  if (peeks.some((peek) => peek.link === link) || !link.isConnected) return;
  hide(depthOf(link));
  // The excerpt says what a glossary term's tooltip would.
  link.removeAttribute("title");
  const about = { role: "dialog", "aria-label": link.textContent ?? "", tabindex: -1 };
  const excerpt = h("rb-card", { "data-key": link.dataset.key });
  const box = h("div", { class: "rb-peek", ...about }, excerpt);
  if (link.matches(":focus-visible")) box.prepend(h("small", {}, site.word("card-keys")));
  (link.closest("dialog") ?? document.body).append(box);
  peeks.push({ link, box, used: false });
  position();
}

function position(): void {
  for (const [index, peek] of peeks.entries()) if (!placeBeside(peek)) return hide(index);
}

/** False if its link is out of sight. */
function placeBeside({ link, box }: Peek): boolean {
  let { top, bottom, left } = link.getBoundingClientRect();
  const frame = link.closest(".rb-peek")?.getBoundingClientRect();
  if (bottom <= (frame?.top ?? 0) || top > (frame?.bottom ?? innerHeight)) return false;
  const room = document.documentElement.clientWidth - box.offsetWidth - GAP;
  // In a list it stands clear of the other names.
  const edge = link.closest(".rb-row > th")?.getBoundingClientRect().right ?? Infinity;
  if (edge <= room) [top, bottom, left] = [bottom + 2 * GAP, top - 2 * GAP, edge];
  const below = innerHeight - bottom >= Math.min(top, innerHeight / 2);
  Object.assign(box.style, {
    left: `${Math.max(GAP, Math.min(left, room))}px`,
    top: below ? `${bottom + GAP}px` : "",
    bottom: below ? "" : `${innerHeight - top + GAP}px`,
    maxHeight: `${(below ? innerHeight - bottom : top) - 2 * GAP}px`,
  });
  return true;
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

/** An excerpt stays while the reader is in it, in one that it opened, or on its link. */
const needed = (target: EventTarget | null) =>
  Math.max(depthOf(target), peeks.findIndex(({ link }) => link === peekable(target)) + 1);

function approach(target: EventTarget | null): void {
  const link = peekable(target);
  const used = peeks.map((peek) => peek.used).lastIndexOf(true) + 1;
  if (link && depthOf(link) >= used) later(() => showBeside(link));
  else later(() => hide(Math.max(needed(target), used)));
}

document.addEventListener("pointerover", ({ pointerType, target }) => {
  if (pointerType === "mouse") approach(target);
});
document.addEventListener("focusin", ({ target }) => {
  hide(needed(target));
  if (!touched && (target as Element).matches(":focus-visible")) approach(target);
});
document.addEventListener("pointerdown", ({ pointerType, target }) => {
  touched = pointerType !== "mouse";
  hide(depthOf(target));
  for (const peek of peeks) peek.used = true;
});
document.addEventListener("scroll", position, { capture: true, passive: true });

// These capture, to come before a dialog's Escape and a theme's own handling of links.
addEventListener(
  "keydown",
  (event) => {
    touched = false;
    const top = peeks.at(-1);
    if (!top) return;
    if (event.key === "Escape") {
      if (depthOf(document.activeElement) === peeks.length) top.link.focus();
      hide(peeks.length - 1);
    } else if (event.key === "ArrowDown" && event.target === top.link) {
      top.used = true;
      top.box.focus();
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
    } else if ((event.target as Element).closest?.("a[href]")) setTimeout(() => hide());
  },
  true,
);
