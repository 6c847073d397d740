// The results of one roller, so that the last survives a reload and each can be undone.
import type { Result } from "../engine/roll";
import type { Memory } from "../engine/run";
import { alike, is, type Value } from "../engine/values";
import type { Ask, Played, Sheet, Store } from "./contents";
import { digest } from "./digest";
import { readMemory, remember } from "./memory";
import { readSheets, writeSheets } from "./sheets";

/** Older results are forgotten beyond either, to leave room in storage for saved cards. */
const [MOST_RESULTS, MOST_CHARACTERS] = [30, 120_000];

/** But as many as these are always kept. With whole characters in them, two fill that room. */
const [FEWEST, FEWEST_AFTER_A_CHANGE] = [2, 12];

const lengths = new WeakMap<object, number>();

/** About that of its JSON. Results hold whole cards, which are too large to write out at each roll. */
function lengthOf(part: unknown): number {
  if (!(part instanceof Object)) return String(part).length + (typeof part === "string" ? 2 : 0);
  let length = lengths.get(part);
  if (length) return length;
  length = 1;
  for (const inner of Object.values(part)) length += lengthOf(inner) + 1;
  if (!Array.isArray(part)) for (const name in part) length += name.length + 3;
  if (Object.isFrozen(part)) lengths.set(part, length);
  return length;
}

/** What a result changed, with all the reader's sheets as it leaves them. */
export type Outcome = Pick<Played, "changes" | "left"> & { sheets?: Sheet[] };

export class History {
  private readonly name: `results:${string}`;

  constructor(
    private readonly store: Store,
    key: string,
  ) {
    this.name = `results:${key}`;
  }

  get all(): Played[] {
    return this.store.read(this.name, []).map((played) => ({ ...played }));
  }

  /** Call it before the result's memory is stored. */
  add(id: string, result: Result, ask: Ask, outcome: Outcome = {}, from?: Element): void {
    const { sheets, ...more } = outcome;
    const { drawn, kept } = readMemory(this.store);
    const before = {
      drawn: changed(drawn, result.memory.drawn, []),
      kept: changed<Value>(kept, result.memory.kept, null),
    };
    const played = { id, ask, is: digest(result.text), before, after: result.memory, ...more };
    this.push(played, is(result.value, "card") ? [{ id, card: result.value }] : [], from, sheets);
  }

  /** Keeps a roll that has come to a question. `is` tells that question from others. */
  wait(ask: Ask, is: string, from?: Element): void {
    this.push({ id: ask.seed, ask, is, before: { drawn: {}, kept: {} }, waits: true }, [], from);
  }

  /** It takes the place of a roll that waits. */
  private push(
    played: Played,
    fresh: Sheet[],
    from?: Element,
    sheets = readSheets(this.store),
  ): void {
    const { store, all } = this;
    const last = all.at(-1);
    const old = sheets.find((sheet) => sheet.id === last?.id && !sheet.saved && !sheet.fighting);
    if (last?.waits) all.pop();
    else if (last) last.sheet = old;
    all.push(played);
    const fewest = all.some(({ changes }) => changes) ? FEWEST_AFTER_A_CHANGE : FEWEST;
    while (all.length > MOST_RESULTS || (all.length > fewest && lengthOf(all) > MOST_CHARACTERS))
      all.shift();
    store.write(this.name, all);
    writeSheets(store, [...sheets.filter((sheet) => sheet !== old), ...fresh], from);
  }

  /** The card that gave way to the last result, if any did. */
  get replaced(): Sheet | undefined {
    return this.all.at(-2)?.sheet;
  }

  /** Brings that card back, as a group that is in the fight. */
  enlistReplaced(): void {
    const { store, all } = this;
    const played = all.at(-2);
    if (!played?.sheet) return;
    const group = { ...played.sheet, fighting: true };
    played.sheet = undefined;
    store.write(this.name, all);
    writeSheets(store, [...readSheets(store).filter(({ id }) => id !== group.id), group]);
  }

  /** A card that was saved stays saved. `memory` is for decks and trackers that have moved on. */
  undo(memory?: Memory): void {
    const { store, all } = this;
    const undone = all.pop();
    if (!undone) return;
    const sheets = readSheets(store).filter(({ id, saved }) => saved || id !== undone.id);
    const last = all.at(-1);
    // An import may have brought the same card, saved.
    if (last?.sheet && !sheets.some(({ id }) => id === last.id)) sheets.push(last.sheet);
    if (last) last.sheet = undefined;
    store.write(this.name, all);
    writeSheets(store, sheets);
    remember(store, memory ?? undone.before);
  }
}

function changed<T>(
  before: Record<string, T>,
  after: Record<string, T>,
  empty: T,
): Record<string, T> {
  const was = Object.keys(after).map((name) => [name, before[name] ?? empty] as const);
  return Object.fromEntries(was.filter(([name, value]) => !alike(value, after[name])));
}
