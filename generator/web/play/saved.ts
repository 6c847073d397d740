// <rb-saved>: the combat view, the saved cards and the party, and their backup.
import { button } from "../rollers/element";
import type { Host, Start } from "../rollers/host";
import { folded } from "../rollers/trace";
import { h } from "../site/dom";
import type { Sheet } from "../store/contents";
import { store } from "../store/page";
import { change, readSheets, watchSheets, writeSheets } from "../store/sheets";
import { undoable } from "../store/undo";
import { drawCombat, fights } from "./combat";
import { everyone, loadKinds, membersOf, procedureOf } from "./members";
import { partyBox, tickBox } from "./picker";
import { redraw } from "./redraw";
import { drawSheet } from "./sheet";

/** Its inputs are all those that take a party. */
const PARTIES = "~parties";

export const startSaved: Start = async (element, host) => {
  await Promise.allSettled([loadKinds(host), host.nodes.one(PARTIES)]);
  const problem = h("p", { class: "rb-problem", role: "alert" });
  const undo = h("rb-undo", { "data-topic": "cards" });
  const [combat, cards, acting] = [
    h("div"),
    h("div"),
    h("p", { class: "rb-spoken", role: "status" }),
  ];
  element.append(
    h(
      "div",
      { class: "rb-roller rb-saved" },
      h("h2", {}, host.word("play-combat")),
      combat,
      problem,
      acting,
      h("h2", {}, host.word("play-cards")),
      cards,
      undo,
      h("rb-load", { "data-file": "backup.js" }),
      h("rb-backup"),
      h("rb-backup-offer"),
    ),
  );
  const fight = () => {
    redraw(combat, ...drawCombat(host, ({ message }) => (problem.textContent = message)));
    const name = combat.querySelector("[aria-current] summary")?.textContent ?? "";
    if (acting.textContent !== name) acting.textContent = name;
  };
  const list = () => {
    const sheets = readSheets(host).filter((sheet) => sheet.saved || sheet.out);
    const rows = sheets.map((sheet) => drawSaved(host, sheet, undo));
    redraw(cards, ...(rows.length ? rows : [h("p", {}, host.word("play-no-cards"))]));
  };
  // An import, or another tab, can bring a card whose procedure is not loaded yet.
  const catchUp = async () => {
    const unknown = () => everyone(host).filter(({ card }) => !procedureOf(host, card)).length;
    const before = unknown();
    if (before) await loadKinds(host);
    if (!before || unknown() === before) return;
    fight();
    list();
  };
  return {
    connect(signal) {
      watchSheets(host, combat, fight, signal);
      watchSheets(host, cards, list, signal);
      host.watch("cards", catchUp, signal);
      const follow = () => {
        fight();
        combat.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
      };
      host.watch("acting", follow, signal);
    },
  };
};

function drawSaved(host: Host, sheet: Sheet, undo: HTMLElement): HTMLElement {
  const remove = () => {
    const others = readSheets(host).filter(({ id }) => id !== sheet.id);
    const words = host.word("play-deleted", { name: sheet.card.name });
    undoable(store, "cards", words, () => writeSheets(host, others));
    undo.focus();
  };
  const { key, name: kind } = procedureOf(host, sheet.card) ?? {};
  const parties = host.nodes.program(PARTIES);
  const joins = parties?.type === "table" && parties.inputs?.some(({ saved }) => saved === key);
  const label = kind && kind !== sheet.card.name ? `${sheet.card.name} (${kind})` : sheet.card.name;
  const details = folded(label, () =>
    drawSheet(host, sheet, button(host.word("play-delete"), remove)),
  );
  details.dataset.id = sheet.id;
  const places = membersOf(sheet)
    .filter((member) => fights(host, member))
    .map(({ place }) => place);
  const enlist = (box: HTMLInputElement) =>
    change(
      host,
      sheet,
      (now) => (now.out = Object.fromEntries(places.map((place) => [place, !box.checked]))),
      box,
    );
  return h(
    "div",
    { class: "rb-kept", role: "group", "aria-label": label },
    details,
    sheet.saved && joins && partyBox(host, sheet, host.word("play-party")),
    places.length > 0 &&
      tickBox(
        host.word("play-fighting"),
        places.every((place) => !sheet.out?.[place]),
        enlist,
      ),
  );
}
