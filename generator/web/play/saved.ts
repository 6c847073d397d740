// <rb-saved>: the combat view, the saved cards and the party, and the file that holds them.
import { button } from "../rollers/element";
import type { Host, Start } from "../rollers/host";
import { folded } from "../rollers/trace";
import { h } from "../site/dom";
import type { Sheet } from "../store/contents";
import { change, readSheets, watchSheets, writeSheets } from "../store/sheets";
import { drawCombat, fights } from "./combat";
import { exportFile, importFile } from "./file";
import { partyBox, tickBox } from "./picker";
import { drawSheet } from "./sheet";
import { loadKinds, membersOf, procedureOf, redraw } from "./sheets";

/** Its inputs are all those that take a party. */
const PARTIES = "~parties";

type Say = (...words: (Node | string)[]) => void;

export const startSaved: Start = async (element, host) => {
  await Promise.allSettled([loadKinds(host), host.nodes.one(PARTIES)]);
  const notice = h("p", { class: "rb-notice", role: "status" });
  const say: Say = (...words) => notice.replaceChildren(...words);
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
      acting,
      h("h2", {}, host.word("play-cards")),
      cards,
      notice,
      drawFileTools(host, say),
    ),
  );
  const fight = () => {
    redraw(combat, ...drawCombat(host, ({ message }) => say(message)));
    const name = combat.querySelector("[aria-current] summary")?.textContent ?? "";
    if (acting.textContent !== name) acting.textContent = name;
  };
  const list = () => {
    const sheets = readSheets(host).filter((sheet) => sheet.saved || sheet.out);
    const rows = sheets.map((sheet) => drawSaved(host, sheet, say));
    redraw(cards, ...(rows.length ? rows : [h("p", {}, host.word("play-no-cards"))]));
  };
  return {
    connect(signal) {
      watchSheets(host, combat, fight, signal);
      watchSheets(host, cards, list, signal);
      const follow = () => {
        fight();
        combat.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
      };
      host.watch("acting", follow, signal);
    },
  };
};

function drawSaved(host: Host, sheet: Sheet, say: Say): HTMLElement {
  const remove = () => {
    writeSheets(
      host,
      readSheets(host).filter(({ id }) => id !== sheet.id),
    );
    const undo = button(host.word("play-undo"), () => {
      writeSheets(host, [...readSheets(host), sheet]);
      say();
    });
    say(host.word("play-deleted", { name: sheet.card.name }), undo);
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

function drawFileTools(host: Host, say: Say): HTMLElement {
  const chooser = h("input", { type: "file", accept: ".json,application/json", hidden: true });
  chooser.onchange = async () => {
    const [file] = chooser.files ?? [];
    try {
      if (file) say(host.word("play-imported", { count: await importFile(host, file) }));
    } catch {
      say(host.word("play-bad-file"));
    }
    chooser.value = "";
  };
  return h(
    "div",
    { class: "rb-actions" },
    button(
      host.word("play-export"),
      () =>
        exportFile(
          host,
          readSheets(host).filter(({ saved }) => saved),
        ),
      "",
    ),
    button(host.word("play-import"), () => chooser.click(), ""),
    chooser,
  );
}
