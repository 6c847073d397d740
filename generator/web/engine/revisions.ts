// Brings a sheet up to date with the book, and notes what that did to it.
import type { Program, Run } from "./run";
import { rework } from "./sheets";
import { type Card, entriesOf, plain, Refusal, type Stored } from "./values";

export const heldEntries = ({ stored }: Card) =>
  Object.values(stored?.lists ?? {}).flatMap((items) =>
    items.flatMap(({ value }) => entriesOf(value)),
  );

/** Gives its entries their present ids and names. The slots of their rolls start with the id. */
function renamed(program: Program, card: Card): Stored | undefined {
  let json = JSON.stringify(card.stored ?? null);
  for (const { key } of heldEntries(card)) {
    const now = program(key)?.key ?? key;
    json = json.replaceAll(`"${key}"`, `"${now}"`).replaceAll(`"${key}:`, `"${now}:`);
  }
  const stored = (JSON.parse(json) as Stored | null) ?? undefined;
  for (const entry of heldEntries({ ...card, stored }))
    entry.name = program(entry.key)?.name ?? entry.name;
  return stored;
}

const shown = ({ lines }: Card) => new Map(lines.map(({ label, parts }) => [label, plain(parts)]));

const copies = ({ stored }: Card) =>
  JSON.stringify(Object.values(stored?.lists ?? {}).map((items) => items.map((it) => it.copies)));

/** The card as today's book gives it, or undefined if that is as it stands or cannot be done. */
export function revised(run: Run, old: Card): Card | undefined {
  const card = { ...old, stored: renamed(run.program, old) };
  try {
    rework(run, card);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
  if (!card.stored || !old.stored) return card.stored && card;
  const [before, after] = [shown(old), shown(card)];
  const news = [...new Set([...before.keys(), ...after.keys()])]
    .map((label) => ({ label, was: before.get(label) ?? "", now: after.get(label) ?? "" }))
    .filter(({ was, now }) => was !== now);
  if (news.length) card.stored.news = [...(old.stored.news ?? []), ...news];
  const numbers = ({ steps }: Card) => Object.values(steps).filter(Number.isFinite).join();
  return news.length || copies(old) !== copies(card) || numbers(old) !== numbers(card)
    ? card
    : undefined;
}
