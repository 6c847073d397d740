// <rb-saved>: the combat view, the saved cards and the party, and their backup.
import { button } from "../rollers/element";
import type { Host, Start } from "../rollers/host";
import { folded } from "../rollers/trace";
import { h } from "../site/dom";
import type { Sheet } from "../store/contents";
import { store } from "../store/page";
import { change, readSheets, watchSheets, writeSheets } from "../store/sheets";
import { undoable } from "../store/undo";
import { Combat, loadCombat } from "./combat";
import { fights } from "./fighters";
import { everyone, loadKinds, membersOf, procedureOf } from "./members";
import { partyBox, tickBox } from "./picker";
import { redraw, Rows } from "./redraw";
import { drawSheet } from "./sheet";

/** Its inputs are all those that take a party. */
const PARTIES = "~parties";

export const startSaved: Start = async (element, host) => {
  const [procedures] = await Promise.all([
    loadCombat(host),
    Promise.allSettled([loadKinds(host), host.nodes.one(PARTIES)]),
  ]);
  const undo = h("rb-undo", { "data-topic": "cards" });
  const [combat, cards] = [new Combat(host, procedures), h("div")];
  element.append(
    h(
      "div",
      { class: "rb-roller rb-saved" },
      h("h2", {}, host.word("play-combat")),
      combat.element,
      h("h2", {}, host.word("play-cards")),
      cards,
      undo,
      h("rb-load", { "data-file": "backup.js" }),
      h("rb-backup"),
      h("rb-backup-offer"),
    ),
  );
  const kept = new Rows<Sheet>(
    ({ card, saved, away, out }) => [card, saved, away, out],
    (sheet) => drawSaved(host, sheet, combat, undo),
  );
  const list = () => {
    const sheets = readSheets(host).filter((sheet) => sheet.saved || sheet.out);
    const rows = kept.of(sheets);
    redraw(cards, ...(rows.length ? rows : [h("p", {}, host.word("play-no-cards"))]));
  };
  // An import, or another tab, can bring a card whose procedure is not loaded yet.
  const catchUp = async () => {
    const unknown = () => everyone(host).filter(({ card }) => !procedureOf(host, card)).length;
    const before = unknown();
    if (before) await loadKinds(host);
    if (!before || unknown() === before) return;
    combat.draw();
    kept.forget();
    list();
  };
  return {
    connect(signal) {
      combat.connect(signal);
      watchSheets(host, cards, list, signal);
      host.watch("cards", catchUp, signal);
    },
  };
};

function drawSaved(host: Host, sheet: Sheet, combat: Combat, undo: HTMLElement): HTMLElement {
  const remove = () => {
    const others = readSheets(host).filter(({ id }) => id !== sheet.id);
    const words = host.word("play-deleted", { name: sheet.card.name });
    undoable(store, "cards", words, () => {
      combat.release(membersOf(sheet));
      writeSheets(host, others);
    });
    undo.focus();
  };
  const { key, name: kind } = procedureOf(host, sheet.card) ?? {};
  const parties = host.nodes.program(PARTIES);
  const joins = parties?.type === "table" && parties.inputs?.some(({ saved }) => saved === key);
  const label = ({ name } = sheet.card) => (kind && kind !== name ? `${name} (${kind})` : name);
  const details = folded(label(), () =>
    drawSheet(host, sheet, button(host.word("play-delete"), remove)),
  );
  details.dataset.id = sheet.id;
  const places = membersOf(sheet)
    .filter((member) => fights(host, member))
    .map(({ place }) => place);
  const enlist = (box: HTMLInputElement) => {
    if (!box.checked) combat.release(membersOf(sheet));
    change(
      host,
      sheet,
      (now) => (now.out = Object.fromEntries(places.map((place) => [place, !box.checked]))),
      box,
    );
  };
  // The row stays while its card is renamed in it.
  const oninput = () => details.firstElementChild?.replaceChildren((row.ariaLabel = label()));
  const row: HTMLElement = h(
    "div",
    { class: "rb-kept", role: "group", "aria-label": label(), oninput },
    details,
    sheet.saved && joins && partyBox(host, sheet, host.word("play-party")),
    places.length > 0 &&
      tickBox(
        host.word("play-fighting"),
        places.every((place) => !sheet.out?.[place]),
        enlist,
      ),
  );
  return row;
}
