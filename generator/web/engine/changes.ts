// Steps that change a card, or one item of a list. Each leaves a record with before and after.
import { changed, withField } from "./assigning";
import { enclosed } from "./copies";
import { partOf } from "./fields";
import type { ChangeStep } from "./program";
import type { Change, Run } from "./run";
import { procedureIn, setOnItem, setValue, workingOf } from "./sheets";
import {
  alike,
  asList,
  type Card,
  entriesOf,
  is,
  own,
  refuse,
  type Value,
  type Variables,
  wordsOf,
} from "./values";

/** The items of `list` that `other` lacks, each as often as it lacks them. */
export function without<T>(list: T[], other: T[]): T[] {
  const left = other.map((item) => JSON.stringify(item));
  return list.filter((item) => {
    const place = left.indexOf(JSON.stringify(item));
    return place < 0 || !left.splice(place, 1);
  });
}

export const labelOf = (step: string) =>
  step.charAt(0).toUpperCase() + step.slice(1).replaceAll("-", " ");

/** The owner is a card, an item, or a list of either, all of which change by the same value. */
export function change(run: Run, step: ChangeStep, value: Value, scope: Variables): void {
  for (const owner of asList(own(scope, step.owner) ?? null)) {
    run.spend(10);
    if (is(owner, "card")) changeCard(run, owner, step, value);
    else changeItem(run, owner, step, value, scope);
  }
}

export function record(run: Run, change: Change, card?: Card): void {
  if (card && enclosed.has(card)) refuse("enclosed", card.name);
  if (!alike(change.before, change.after))
    run.trace?.push({ what: "change", change: { ...change, member: card?.member }, card });
}

function changeCard(run: Run, card: Card, { how, name }: ChangeStep, value: Value): void {
  const before = own(card.steps, name) ?? null;
  noteItems(card);
  setTo(run, card, name, changed(run, before, how, value));
  const lines = procedureIn(run.program, card)?.card ?? card.lines;
  const label = lines.find(({ step }) => step === name)?.label ?? labelOf(name);
  record(run, { whose: card.name, label, name, before, after: card.steps[name] ?? null }, card);
}

/** The card and list that an item came from. A card that is worked out again has new items. */
const homes = new WeakMap<object, [card: Card, list: string]>();

/** Lists first, since a card may also name one of their items on its own. */
function noteItems(card: Card): void {
  const steps = Object.entries(card.steps);
  for (const [name, value] of steps.sort(([, a], [, b]) => +Array.isArray(a) - +Array.isArray(b)))
    for (const item of asList(value)) if (item instanceof Object) homes.set(item, [card, name]);
}

function changeItem(run: Run, item: Value, step: ChangeStep, value: Value, scope: Variables): void {
  const { how, name, owner } = step;
  const entry = entriesOf(item)[0] ?? refuse("no-part", owner, wordsOf(item), name);
  const before = partOf(run, item, name) ?? (how !== "set" && typeof value === "number" ? 0 : null);
  const after = changed(run, before, how, value);
  const fresh = withField(entry, name, after);
  const cards = Object.values(scope).flatMap(asList);
  for (const card of cards) if (is(card, "card")) noteItems(card);
  const [card, list = ""] = homes.get(item as object) ?? [];
  const items = asList(own(card?.steps, list) ?? null);
  const place = items.includes(item)
    ? items.indexOf(item)
    : items.findIndex((it) => alike(it, item));
  const about = { label: labelOf(name), name, before, after };
  if (card && place >= 0) {
    setField(run, card, { list, place }, name, after);
    homes.set(fresh, [card, list]);
    const whose = `${card.name}, ${entry.name}`;
    record(run, { ...about, whose, item: { list, place, key: entry.key } }, card);
  } else record(run, { ...about, whose: entry.name });
  for (const [id, held] of Object.entries(scope)) {
    const at = asList(held).indexOf(item);
    if (at >= 0 && (id === owner || Array.isArray(held)))
      scope[id] = Array.isArray(held) ? held.map((it, n) => (n === at ? fresh : it)) : fresh;
  }
}

/** A sheet's list ends with what effects add to it. That is not held, and must not come to be. */
export function setTo(run: Run, card: Card, name: string, value: Value): void {
  const held = own(workingOf(run, card)?.stored.lists, name)?.filter(({ off }) => !off);
  const added = held ? asList(own(card.steps, name) ?? null).slice(held.length) : [];
  const kept = added.length ? without([...asList(value)].reverse(), added).reverse() : value;
  setValue(run, card, name, kept);
}

/** Sets a field of one item of a card's list, or of the one entry that its step holds. */
export function setField(
  run: Run,
  card: Card,
  { list, place }: { list: string; place: number },
  name: string,
  value: Value,
): void {
  const held = own(card.steps, list) ?? null;
  if (Array.isArray(held)) return setOnItem(run, card, list, place, name, value);
  const [entry] = entriesOf(held);
  if (entry) setValue(run, card, list, withField(entry, name, value));
}
