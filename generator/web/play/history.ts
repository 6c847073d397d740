// The results of one procedure, so that the last survives a reload and each can be undone.
import type { Result } from "../engine/roll";
import type { Memory } from "../engine/run";
import type { Card, Value } from "../engine/values";
import { type Ask, newSeed, readMemory, remember } from "../rollers/ask";
import type { Host } from "../rollers/host";
import { digest } from "../rollers/links";
import { readSheets, type Sheet, writeSheets } from "./sheets";

/** Older results are forgotten beyond either, to leave room in storage for saved cards. */
const [MOST_RESULTS, MOST_CHARACTERS] = [30, 120_000];

export interface Played {
  id: string;
  ask: Ask;
  /** The digest of its text. */
  is: string;
  /** What it changed, as that was before. */
  before: Memory;
  /** Its unsaved card, put by when the next result came. */
  sheet?: Sheet;
}

export class History {
  private readonly name: string;

  constructor(
    private readonly host: Host,
    key: string,
  ) {
    this.name = `results:${key}`;
  }

  get all(): Played[] {
    return this.host.read<Played[]>(this.name, []);
  }

  /** Call it before the result's memory is stored. */
  add(result: Result, ask: Ask, from: Element): void {
    const { host, all } = this;
    const [last, sheets, id] = [all.at(-1), readSheets(host), newSeed()];
    const old = sheets.find((sheet) => sheet.id === last?.id && !sheet.saved);
    if (last) last.sheet = old;
    const { drawn, kept } = readMemory(host);
    const before = {
      drawn: changed(drawn, result.memory.drawn, []),
      kept: changed<Value>(kept, result.memory.kept, null),
    };
    all.push({ id, ask, is: digest(result.text), before });
    while (
      all.length > MOST_RESULTS ||
      (all.length > 2 && JSON.stringify(all).length > MOST_CHARACTERS)
    )
      all.shift();
    host.write(this.name, all);
    writeSheets(
      host,
      [...sheets.filter((sheet) => sheet !== old), { id, card: result.value as Card }],
      from,
    );
  }

  /** A card that was saved stays saved. */
  undo(): void {
    const { host, all } = this;
    const undone = all.pop();
    if (!undone) return;
    const sheets = readSheets(host).filter(({ id, saved }) => saved || id !== undone.id);
    const last = all.at(-1);
    if (last?.sheet) sheets.push(last.sheet);
    if (last) last.sheet = undefined;
    host.write(this.name, all);
    writeSheets(host, sheets);
    remember(host, undone.before);
  }
}

function changed<T>(
  before: Record<string, T>,
  after: Record<string, T>,
  empty: T,
): Record<string, T> {
  const was = Object.keys(after).map((name) => [name, before[name] ?? empty] as const);
  return Object.fromEntries(
    was.filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(after[name])),
  );
}
