// Conditions that a procedure gives a card: what an entry's effects add up to, for some rounds.
import { record } from "./changes";
import { toNumber } from "./conversions";
import { assigned, effectsOn } from "./effects";
import type { Run } from "./run";
import { rework, workingOf } from "./sheets";
import { type Adjustment, type Card, type EntryValue, refuse } from "./values";
import type { Working } from "./working";

export const roundsLeft = (card: Card, label: string): number =>
  card.stored?.adjustments.find((it) => it.label === label && it.rounds)?.rounds ?? 0;

/** With no rounds, the card is rid of it. */
export function setCondition(
  run: Run,
  card: Card,
  label: string,
  rounds: number,
  parts: Adjustment[] = [],
): void {
  const { stored } = workingOf(run, card) ?? refuse("no-sheet", card.name);
  stored.adjustments = stored.adjustments.filter((it) => !it.rounds || it.label !== label);
  if (rounds > 0) stored.adjustments.push(...parts.map((part) => ({ ...part, rounds })));
  rework(run, card);
}

/** One that changes no number is still marked, by an adjustment to nothing. */
function partsOf(run: Run, entry: EntryValue, working?: Working): Adjustment[] {
  const [node, label] = [run.node(entry.key), entry.name];
  const names = new Set(assigned((node.type === "entry" && node.effects) || []));
  const held = { value: entry, rolls: {} };
  const parts = [...names].flatMap((name) => {
    if (!working || !Object.hasOwn(working.scope, name)) return [];
    const now = working.of(name).value ?? 0;
    if (typeof now !== "number") return [];
    const by = effectsOn(working, held, name, now).reduce((sum, { how, value }) => {
      const amount = toNumber(value, run);
      return how === "set" ? amount - now : how === "add" ? sum + amount : sum - amount;
    }, 0);
    return by ? { name, label, by } : [];
  });
  return parts.length ? parts : [{ name: "", label, by: 0 }];
}

/** A condition that the card has already does not count twice: the longer one holds. */
export function impose(run: Run, card: Card, entry: EntryValue, rounds: number): void {
  const before = roundsLeft(card, entry.name);
  if (rounds <= before) return;
  if (before) setCondition(run, card, entry.name, 0);
  const condition = partsOf(run, entry, workingOf(run, card));
  setCondition(run, card, entry.name, rounds, condition);
  const about = { whose: card.name, label: entry.name, name: entry.key };
  record(run, { ...about, before, after: rounds, min: 0, condition }, card);
}
