// What all results have: their words, copying, and the event that tells the page.
import type { Result } from "../engine/roll";
import { show } from "../engine/values";
import { h } from "../site/dom";
import { button } from "./element";
import type { Host } from "./host";
import { drawParts } from "./parts";
import { deciding, drawDice } from "./trace";

export interface Rolled {
  /** Empty for plain dice, as is `url`. */
  key: string;
  name: string;
  seed: string;
  text: string;
  url: string;
}

export function announce(element: Element, detail: Rolled): void {
  element.dispatchEvent(
    new CustomEvent("rollbook-roll", { detail, bubbles: true, composed: true }),
  );
}

/** Says which tables gave fewer rows than were asked for. */
export const drawShort = (host: Host, [name]: string[] = []) =>
  name ? h("small", {}, host.word("roll-short", { name })) : "";

/** Several rolls on a table are as many items. */
function drawOutcome(host: Host, { value, parts }: Result): (Node | string)[] {
  const items = Array.isArray(value) ? value.map(show).filter((item) => item.length) : [];
  if (items.length < 2) return drawParts(host, parts);
  return [h("ul", {}, ...items.map((item) => h("li", {}, ...drawParts(host, item))))];
}

/** The dice that decided it, and its words. */
export function drawResult(host: Host, result: Result): (Node | string)[] {
  const { trace, blank, short } = result;
  const [top] = trace;
  const rows = top?.what === "table" ? (top.children ?? []) : [];
  const own = rows.flatMap((row) => (row.what === "row" ? (deciding(row) ?? []) : row));
  const words = blank ? [host.word(`roll-${blank}`)] : drawOutcome(host, result);
  return [
    h("div", { class: "rb-dice" }, ...drawDice(host, rows.length ? own : trace)),
    h("div", { class: "rb-outcome" }, ...words),
    blank === "empty" ? "" : drawShort(host, short),
  ];
}

/** Where there is no clipboard, as on plain http, the text is shown selected instead. */
export function copyButton(host: Host, word: string, text: () => string | Promise<string>) {
  const element = button(host.word(word), async () => {
    const words = text();
    try {
      // WebKit copies only during the press itself, so it is given the promise of what comes later.
      await (typeof words === "string"
        ? navigator.clipboard.writeText(words)
        : navigator.clipboard.write([
            new ClipboardItem({
              "text/plain": words.then((ready) => new Blob([ready], { type: "text/plain" })),
            }),
          ]));
      element.textContent = host.word("roll-copied");
      setTimeout(() => (element.textContent = host.word(word)), 1500);
    } catch {
      const box = h("textarea", { readonly: true, "aria-label": host.word(word) }, await words);
      element.parentElement?.querySelector("textarea")?.remove();
      element.parentElement?.append(box);
      box.select();
    }
  });
  element.ariaLive = "polite";
  return element;
}
