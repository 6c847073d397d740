// A run changes its own copies of the cards that it is given, so rolling alone changes nothing.
import type { Run } from "./run";
import { type Card, is, type Value, type Variables } from "./values";

const CARD = '"type":"card"';

/** For each run, its copy of a card: by that card, by its member, and by the copy itself. */
const made = new WeakMap<Run, Map<unknown, Value>>();

function copiesOf(run: Run): Map<unknown, Value> {
  if (!made.has(run)) made.set(run, new Map());
  return made.get(run) as Map<unknown, Value>;
}

/** The cards among the steps of a reader's card. They are copies, so a change to them would be lost. */
export const enclosed = new WeakSet<Card>();

/** A card that the run made itself needs no copy. */
export function claim(run: Run, card: Card): Card {
  copiesOf(run).set(card, card);
  return card;
}

/** Puts copies in place of the scope's cards. */
export function withCopies(run: Run, scope: Variables): Variables {
  const copies = copiesOf(run);
  const copy = (value: Value): Value => {
    if (Array.isArray(value)) return value.map(copy);
    if (!is(value, "card")) return value;
    const id = copies.has(value) ? value : (value.member ?? value);
    if (!copies.has(id)) {
      const json = JSON.stringify(value);
      run.spend(json.length >> 10);
      const inner = (key: string, part: Value) => {
        if (!key || !is(part, "card")) return part;
        if (value.member) enclosed.add(part);
        return claim(run, part);
      };
      // Looking at every part takes most of the time, and few cards hold others.
      const holdsCards = json.indexOf(CARD) < json.lastIndexOf(CARD);
      const card = claim(run, JSON.parse(json, holdsCards ? inner : undefined));
      // Lists are never changed in place, and a step may name one of their very items.
      for (const [name, held] of Object.entries(value.steps))
        if (Array.isArray(held) && !held.some((item) => is(item, "card"))) card.steps[name] = held;
      copies.set(id, card);
    }
    return copies.get(id) as Value;
  };
  for (const [name, value] of Object.entries(scope)) scope[name] = copy(value);
  return scope;
}
