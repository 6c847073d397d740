// What is on a sheet: its cards, their procedures and their steps.
import { labelOf } from "../engine/changes";
import type { Input, Procedure } from "../engine/program";
import { heldEntries, revised } from "../engine/revisions";
import { runOf } from "../engine/sheets";
import { type Card, own, plain, show } from "../engine/values";
import { newSeed } from "../rollers/ask";
import type { Host } from "../rollers/host";
import type { Sheet } from "../store/contents";
import { readSheets, writeSheets } from "../store/sheets";

/** The card, then every card that it shows, such as the members of an encounter. */
export function cardsIn(card: Card): Card[] {
  const parts = [...card.says, ...card.lines.map((line) => line.parts)].flat();
  return [
    card,
    ...parts.flatMap((part) =>
      typeof part === "object" && "card" in part ? cardsIn(part.card) : [],
    ),
  ];
}

export interface Member {
  sheet: Sheet;
  card: Card;
  /** Its place in `cardsIn`. */
  place: number;
  id: string;
}

export const membersOf = (sheet: Sheet): Member[] =>
  cardsIn(sheet.card).map((card, place) => ({ sheet, card, place, id: `${sheet.id}.${place}` }));

/** Its card as the input of a procedure, whose changes to it are then stored. */
export const inPlay = ({ card, id }: Member): Card => ({ ...card, member: id });

/** The saved cards, and the cards inside any result. */
export const everyone = (host: Host, sheets = readSheets(host)) =>
  sheets.flatMap(membersOf).filter(({ sheet, place }) => sheet.saved || place);

/**
 * Loads the procedures of all cards, and brings the reader's sheets up to date with the book.
 * Without a connection, cards show as they were, without their counters.
 */
export async function loadKinds(host: Host, sheets = readSheets(host)): Promise<void> {
  const ready = new Set<string>();
  const load = async ({ card, id }: Member) => {
    await host.nodes.one(card.key);
    if (!procedureOf(host, card)?.sheet) return;
    await host.nodes.load([card.key, ...heldEntries(card).map(({ key }) => key)]);
    ready.add(id);
  };
  await Promise.allSettled(sheets.flatMap(membersOf).map(load));
  const kept = readSheets(host);
  const changed = kept.flatMap(membersOf).filter(({ card, id }) => {
    const fresh = ready.has(id) && revised(runOf(host.nodes.program, newSeed()), card);
    return fresh && Object.assign(card, fresh);
  });
  if (changed.length) writeSheets(host, kept);
}

export function procedureOf(host: Host, card: Card): Procedure | undefined {
  const node = host.nodes.program(card.key);
  return node?.type === "procedure" ? node : undefined;
}

/** Whether the input takes cards of that one's procedure. */
export const takes = (host: Host, { saved, others = [] }: Input, card: Card) =>
  [saved, ...others].includes(procedureOf(host, card)?.key ?? "");

export function textOf(host: Host, card: Card): string {
  const unshown = procedureOf(host, card)?.counters?.filter(
    (name) => !card.lines.some(({ step }) => step === name),
  );
  const counters = (unshown ?? []).map(
    (name) => `${labelOf(name)}: ${plain(show(own(card.steps, name) ?? 0))}`,
  );
  const title = card.lines.some(({ step }) => step === "name") ? [] : [card.name];
  return [...title, plain([{ card }]), ...counters].join("\n");
}
