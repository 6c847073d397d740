// What is on a sheet: its cards, their procedures and their steps.
import { labelOf } from "../engine/changes";
import { distinguished } from "../engine/names";
import type { Input } from "../engine/program";
import { heldEntries, revised } from "../engine/revisions";
import type { Run } from "../engine/run";
import { procedureIn, runOf } from "../engine/sheets";
import { type Card, own, type Part, show } from "../engine/values";
import { newSeed } from "../rollers/ask";
import type { Host } from "../rollers/host";
import { written } from "../rollers/writing";
import type { Sheet } from "../store/contents";
import { readSheets, thawed, writeSheets } from "../store/sheets";

export const cardsAmong = (parts: Part[]) =>
  parts.flatMap((part) => (typeof part === "object" && "card" in part ? part.card : []));

const inside = new WeakMap<Card, Card[]>();

/** The card, then every card that it shows, such as the members of an encounter. */
export function cardsIn(card: Card): Card[] {
  const known = inside.get(card);
  if (known) return known;
  const all = [card];
  for (const parts of [...card.says, ...card.lines.map((line) => line.parts)])
    for (const inner of cardsAmong(parts)) all.push(...cardsIn(inner));
  if (Object.isFrozen(card)) inside.set(card, all);
  return all;
}

/** The card with `fresh` in place of `old`. The others in it stay the very same. */
function swapped(card: Card, old: Card, fresh: Card): Card {
  if (card === old) return fresh;
  if (!cardsIn(card).includes(old)) return card;
  const swap = (part: Part) =>
    typeof part === "object" && "card" in part
      ? { ...part, card: swapped(part.card, old, fresh) }
      : part;
  const lines = card.lines.map((line) => ({ ...line, parts: line.parts.map(swap) }));
  return { ...card, says: card.says.map((parts) => parts.map(swap)), lines };
}

export interface Member {
  sheet: Sheet;
  card: Card;
  /** Its place in `cardsIn`. */
  place: number;
  id: string;
}

export const memberOf = (sheet: Sheet, card: Card, place: number): Member => ({
  sheet,
  card,
  place,
  id: `${sheet.id}.${place}`,
});

export const membersOf = (sheet: Sheet) =>
  cardsIn(sheet.card).map((card, place) => memberOf(sheet, card, place));

/** Its card as its sheet has it now. */
export const cardOf = ({ sheet, place, card }: Member) => cardsIn(sheet.card)[place] ?? card;

/** Puts a card in its place on its sheet, which is then for the caller to store. */
export function replaceCard(member: Member, fresh: Card): void {
  member.sheet.card = swapped(member.sheet.card, cardOf(member), fresh);
  member.card = fresh;
}

/** Stored cards are frozen, so `edit` is given a copy, which takes the card's place. */
export function editCard<T>(host: Host, member: Member, edit: (card: Card, run: Run) => T): T {
  const card = thawed(cardOf(member));
  const outcome = edit(card, runOf(host.nodes.program, newSeed()));
  replaceCard(member, card);
  return outcome;
}

/** Its card as the input of a procedure, whose changes to it are then stored. */
export const inPlay = ({ card, id }: Member): Card => ({ ...card, member: id });

/** The saved cards, and the cards inside any result. */
export const everyone = (host: Host, sheets = readSheets(host)) =>
  sheets.flatMap(membersOf).filter(({ sheet, place }) => sheet.saved || place);

/** Of those who have one name, the first to have come keeps it. */
export function everyoneNamed(host: Host, sheets?: Sheet[]): (Member & { name: string })[] {
  const all = everyone(host, sheets);
  const names = distinguished(all.map(({ card }) => card.name));
  return all.map((member, place) => ({ ...member, name: names[place] ?? "" }));
}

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
  const changed = kept.flatMap(membersOf).filter((member) => {
    const fresh =
      ready.has(member.id) && revised(runOf(host.nodes.program, newSeed()), member.card);
    if (fresh) replaceCard(member, fresh);
    return fresh;
  });
  if (changed.length) writeSheets(host, kept);
}

export const procedureOf = (host: Host, card: Card) => procedureIn(host.nodes.program, card);

/** Whether the input takes cards of that one's procedure. */
export const takes = (host: Host, { saved, others = [] }: Input, card: Card) =>
  [saved, ...others].includes(procedureOf(host, card)?.key ?? "");

export function textOf(host: Host, card: Card): string {
  const unshown = procedureOf(host, card)?.counters?.filter(
    (name) => !card.lines.some(({ step }) => step === name),
  );
  const counters = (unshown ?? []).map(
    (name) => `${labelOf(name)}: ${written(host, show(own(card.steps, name) ?? 0))}`,
  );
  const title = card.lines.some(({ step }) => step === "name") ? [] : [card.name];
  return [...title, written(host, [{ card }]), ...counters].join("\n");
}
