// Carries what a result changed over to the reader's cards and pools, and takes it back.
import { setField, setTo, without } from "../engine/changes";
import { roundsLeft, setCondition } from "../engine/conditions";
import { partOf } from "../engine/fields";
import { tidy } from "../engine/operators";
import { changesIn } from "../engine/records";
import type { Result } from "../engine/roll";
import type { Change, Memory, Run } from "../engine/run";
import {
  alike,
  asList,
  type Card,
  entriesOf,
  is,
  own,
  type Value,
  type Variables,
} from "../engine/values";
import type { Host } from "../rollers/host";
import type { Ask, Played, Sheet } from "../store/contents";
import type { Outcome } from "../store/history";
import { digestOf } from "../store/items";
import { readMemory } from "../store/memory";
import { readSheets } from "../store/sheets";
import { editCard, inPlay, membersOf, replaceCard } from "./members";

const movedOn = <T>(now: T[], before: T[], after: T[]) => [
  ...without(now, without(before, after)),
  ...without(after, before),
];

/** The same change, made to a value that may have moved on. A number moves by as much. */
function rebased(change: Change, now: Value): Change {
  const { before, after, min, max } = change;
  let value = after;
  if (alike(now, before)) return change;
  if (typeof now === "number" && typeof after === "number" && typeof before === "number")
    value = Math.min(Math.max(tidy(now + after - before), min ?? -Infinity), max ?? Infinity);
  else if (Array.isArray(now)) value = movedOn(now, asList(before), asList(after));
  return { ...change, before: now, after: value };
}

const reversed = (change: Change): Change => ({
  ...change,
  before: change.after,
  after: change.before,
});

/** Makes a change to a card as it is now, and gives what that came to. */
function make(run: Run, card: Card, change: Change): Change[] {
  const { name, item, label, condition } = change;
  if (condition) {
    const made = rebased(change, roundsLeft(card, label));
    setCondition(run, card, label, made.after as number, condition);
    return [made];
  }
  if (!item) {
    const made = rebased(change, own(card.steps, name) ?? null);
    setTo(run, card, name, made.after);
    return [made === change ? change : { ...made, after: card.steps[name] ?? null }];
  }
  const items = asList(own(card.steps, item.list) ?? null);
  const fits = (it: Value = null) => entriesOf(it)[0]?.key === item.key;
  const place = fits(items[item.place]) ? item.place : items.findIndex(fits);
  if (place < 0) return [];
  const made = rebased(change, partOf(run, items[place] ?? null, name));
  setField(run, card, { ...item, place }, name, made.after);
  return [made];
}

const outOfPlay = (card: Card): Card => ({ ...card, member: undefined });

const givenAs = ({ cards = {} }: Ask, id: string) =>
  Object.values(cards)
    .flatMap(asList)
    .find((card): card is Card => is(card, "card") && card.member === id);

/** Only a card that the reader gave to the roll is theirs to change. */
const changedBy = (sheets: Sheet[], ask: Ask, changes: Change[]) =>
  sheets
    .flatMap(membersOf)
    .filter(({ id }) => changes.some(({ member }) => member === id) && givenAs(ask, id));

/**
 * Changes the cards, for the history to store. What has moved on since `ask`, as
 * while a question waited, is changed from where it is now. The result's memory is made to match.
 */
export function makeChanges(host: Host, result: Result, ask: Ask): Outcome {
  const [records, sheets] = [changesIn(result.trace), readSheets(host)];
  let changes = records.map(({ change }) => change);
  const [members, left] = [changedBy(sheets, ask, changes), {} as Record<string, string>];
  for (const member of members) {
    const { id } = member;
    const last = records.find(({ change }) => change.member === id)?.card;
    if (last && alike(inPlay(member), givenAs(ask, id))) {
      replaceCard(member, outOfPlay(last));
      left[id] = digestOf(member.card);
    } else
      changes = editCard(host, member, (card, run) =>
        changes.flatMap((it) => (it.member === id ? make(run, card, it) : it)),
      );
  }

  const now = readMemory(host);
  const { drawn, kept } = result.memory;
  for (const [name, was] of Object.entries(ask.memory.kept)) {
    if (alike(now.kept[name], was)) continue;
    kept[name] = now.kept[name] ?? null;
    changes = changes.map((it) => {
      if (it.kept !== name) return it;
      const made = rebased(it, kept[name] ?? null);
      kept[name] = made.after;
      return made;
    });
  }
  for (const [key, rows] of Object.entries(drawn))
    drawn[key] = [...new Set(movedOn(now.drawn[key] ?? [], ask.memory.drawn[key] ?? [], rows))];
  return changes.length ? { changes, left, sheets } : {};
}

/** The reader's cards that were given to a roll, as they are now. */
export function cardsNow(host: Host, { cards = {} }: Ask): Variables {
  const all = readSheets(host).flatMap(membersOf).map(inPlay);
  const now = (given: Value): Value =>
    Array.isArray(given)
      ? given.map(now)
      : (all.find(({ member }) => is(given, "card") && member === given.member) ?? given);
  return Object.fromEntries(Object.entries(cards).map(([id, given]) => [id, now(given)]));
}

export interface Undoing {
  sheets: Sheet[];
  memory: Memory;
  /** What it does to values that were changed again after the result. */
  overlaps: Change[];
}

/** What taking a result back comes to. Nothing is stored. */
export function undoing(host: Host, { ask, before, after, changes = [], left }: Played): Undoing {
  const [sheets, now, overlaps] = [readSheets(host), readMemory(host), [] as Change[]];
  const back = changes.map(reversed).reverse();
  for (const member of changedBy(sheets, ask, back)) {
    const given = givenAs(ask, member.id);
    if (given && left?.[member.id] === digestOf(member.card)) replaceCard(member, outOfPlay(given));
    else
      editCard(host, member, (card, run) => {
        for (const change of back.filter((it) => it.member === member.id))
          overlaps.push(...make(run, card, change).filter((made) => made !== change));
      });
  }
  const memory = { drawn: { ...before.drawn }, kept: { ...before.kept } };
  if (!after) return { sheets, memory, overlaps };
  for (const [key, rows] of Object.entries(before.drawn))
    memory.drawn[key] = movedOn(now.drawn[key] ?? [], after.drawn[key] ?? [], rows);
  for (const name of Object.keys(before.kept)) {
    if (alike(now.kept[name], after.kept[name])) continue;
    memory.kept[name] = now.kept[name] ?? null;
    for (const change of back.filter(({ kept }) => kept === name)) {
      const made = rebased(change, memory.kept[name] ?? null);
      memory.kept[name] = made.after;
      overlaps.push(made);
    }
  }
  return { sheets, memory, overlaps };
}
