// Cards, decks and trackers as a file.
import { newSeed } from "../rollers/ask";
import type { Host } from "../rollers/host";
import { h } from "../site/dom";
import type { Sheet } from "../store/contents";
import { readMemory, remember } from "../store/memory";
import { readSheets, writeSheets } from "../store/sheets";
import * as untrusted from "../store/untrusted";
import { loadKinds } from "./sheets";

/** Raise it, and convert in `parse`, when the shape of the file changes. */
const FORMAT = 1;

export function exportFile(host: Host, sheets = readSheets(host)): void {
  const file = { rollbook: "cards", format: FORMAT, cards: sheets, memory: readMemory(host) };
  const href = URL.createObjectURL(new Blob([JSON.stringify(file)], { type: "application/json" }));
  h("a", { href, download: "rollbook-cards.json" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function parse(text: string) {
  const { record, list, mapping, number } = untrusted;
  const file = record(JSON.parse(text));
  if (file.rollbook !== "cards" || file.format !== FORMAT) throw new TypeError("another format");
  const sheet = (given: unknown): Sheet => {
    const { card, away, turns = {}, out = {} } = record(given);
    const state = {
      away: Boolean(away),
      turns: mapping(turns, number),
      out: mapping(out, Boolean),
    };
    return { id: newSeed(), card: untrusted.card(card), saved: true, ...state };
  };
  const memory = record(file.memory);
  return {
    sheets: list(file.cards, sheet),
    drawn: mapping(memory.drawn, (rows) => list(rows, number)),
    kept: mapping(memory.kept, untrusted.value),
  };
}

/** Adds the cards that are not here yet, and gives their number. A bad file throws, and changes nothing. */
export async function importFile(host: Host, file: File): Promise<number> {
  const { sheets, drawn, kept } = parse(await file.text());
  await loadKinds(host, sheets);
  const mine = readSheets(host);
  const known = new Set(
    mine.filter(({ saved }) => saved).map(({ card }) => JSON.stringify(untrusted.card(card))),
  );
  const added = sheets.filter(({ card }) => !known.has(JSON.stringify(card)));
  writeSheets(host, [...mine, ...added]);

  const old = readMemory(host);
  const clash = (ours: object, theirs: Record<string, unknown>) =>
    Object.entries(ours).some(
      ([name, value]) => name in theirs && JSON.stringify(value) !== JSON.stringify(theirs[name]),
    );
  const clashes =
    clash(old.drawn, drawn) || clash(untrusted.mapping(old.kept, untrusted.value), kept);
  const replace = !clashes || confirm(host.word("play-replace"));
  remember(host, { drawn, kept });
  if (!replace) remember(host, old);
  return added.length;
}
