// <rb-roll>: dice in a text. Its result comes up in a tray, so that the text does not move.
import type { RollPiece, Text } from "../engine/program";
import { roll } from "../engine/roll";
import { parseSum } from "../engine/typed";
import { h } from "../site/dom";
import { remember } from "../store/memory";
import { memoryOf, newSeed } from "./ask";
import { button } from "./element";
import { type Host, problemOf, type Start } from "./host";
import { keysIn } from "./nodes";
import { announce, copyButton, drawResult } from "./result";
import { drawTrace, folded } from "./trace";
import { written } from "./writing";

let tray: HTMLElement | undefined;

/** A modal dialog makes all outside it inert, and a shadow root has the styles. */
async function openTray(element: HTMLElement, host: Host): Promise<HTMLElement> {
  const root = element.getRootNode();
  const parent = element.closest("dialog") ?? (root instanceof ShadowRoot ? root : document.body);
  if (tray?.parentNode === parent) return tray;
  tray?.remove();
  const opened = (tray = h(
    "section",
    { class: "rb-roller rb-tray", popover: "manual", "aria-label": host.word("result") },
    h("div", { role: "status" }),
    h("div", { class: "rb-about" }),
  ));
  parent.append(opened);
  opened.showPopover?.();
  // Screen readers tell only of changes to what was already there.
  await new Promise((resolve) => setTimeout(resolve, 30));
  return opened;
}

async function rollInline(element: HTMLElement, host: Host, text: Text, name: string) {
  const { children } = await openTray(element, host);
  const [shown, about] = children as unknown as [HTMLElement, HTMLElement];
  const close = () => {
    tray?.remove();
    element.focus({ preventScroll: true });
  };
  const opened = [...about.querySelectorAll("details")].map(({ open }) => open);
  const heading = h("p", { class: "rb-rolled" }, name);
  about.replaceChildren(
    button(
      host.word("roll-again"),
      () =>
        rollInline(element, host, text, name).then(() => about.querySelector("button")?.focus()),
      "rb-primary",
    ),
    button(host.word("roll-close"), close),
  );
  about.onkeydown = ({ key }) => void (key === "Escape" && close());
  try {
    if (!text.length) throw new Error(host.word("roll-impossible"));
    const keys = keysIn(text);
    const nodes = await host.nodes.load(keys).catch(() => {
      throw new Error(host.word("roll-offline"));
    });
    const seed = newSeed();
    const result = roll(host.nodes.program, text, { seed, memory: memoryOf(host, nodes) });
    const words = written(host, result.parts) || result.text;
    remember(host, result.memory);
    shown.replaceChildren(heading, h("div", { class: "rb-result" }, ...drawResult(host, result)));
    about.append(copyButton(host, "roll-copy", () => words));
    const [piece] = text as RollPiece[];
    if (keys.length)
      about.append(folded(host.word("roll-how"), () => drawTrace(host, result.trace), opened[0]));
    else if (host.chart && result.total !== null && piece?.type === "roll")
      about.append(folded(host.word("odds"), () => host.chart?.(piece.expr), opened[0]));
    const [key = ""] = keys;
    announce(element, { key, name, seed, text: words, url: key && host.url(key) });
  } catch (error) {
    shown.replaceChildren(heading, h("p", { class: "rb-problem" }, problemOf(host, error)));
  }
}

export const startInline: Start = async (element, host) => {
  const label = element.textContent?.trim() ?? "";
  const sum = element.dataset.text ? undefined : parseSum(label, host.writing.letters);
  const text: Text = sum
    ? [{ type: "roll", source: label, expr: sum }]
    : JSON.parse(element.dataset.text ?? "[]");
  const name = () =>
    label ||
    (host.nodes.program(keysIn(text)[0] ?? "")?.name ?? (text as RollPiece[])[0]?.source ?? "");
  const act = async () => {
    if (!label) await host.nodes.load(keysIn(text), 1).catch(() => {});
    await rollInline(element, host, text, name());
  };
  Object.assign(element, { role: "button", tabIndex: 0, onclick: act });
  if (!label) element.ariaLabel = host.word("roll-dice", { dice: name() });
  element.onkeydown = (event) => {
    if (event.key === "Escape") tray?.remove();
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    void act();
  };
  if (element.hasAttribute("data-now")) void act();
  return { connect() {} };
};
