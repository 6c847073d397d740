// What a result's trace tells of its changes.
import { without } from "./changes";
import type { Change, Trace } from "./run";
import { alike, asList, is, type Value, wordsOf } from "./values";

export const everyRecord = (records: Trace[] = []): Trace[] =>
  records.flatMap((record) => [record, ...everyRecord(record.children)]);

export const changesIn = (trace: Trace[]) =>
  everyRecord(trace).filter((record) => record.what === "change");

/** Changes that follow on from each other as one. Those that come to nothing are left out. */
function netChanges(changes: Change[]): Change[] {
  const net: Change[] = [];
  const what = ({ whose, member, name, item, kept }: Change) => [whose, member, name, item, kept];
  for (const change of changes) {
    const earlier = net.filter((it) => alike(what(it), what(change))).pop();
    if (earlier && alike(earlier.after, change.before)) earlier.after = change.after;
    else net.push({ ...change });
  }
  return net.filter(({ before, after }) => !alike(before, after));
}

export interface Told {
  label: string;
  before: string;
  after: string;
  /** What a list gained and lost. Its `before` and `after` are its lengths. */
  items: string;
}

export const nameOf = (value: Value) => (is(value, "card") ? value.name : wordsOf(value) || "–");

/** A kept list is a tracker's own notebook, and is not told of. */
export function told(changes: Change[]): Told[] {
  return netChanges(changes).flatMap(({ whose, label: own, before, after, kept }) => {
    const label = whose ? `${whose}, ${own}` : own;
    if (!Array.isArray(after))
      return { label, before: nameOf(before), after: nameOf(after), items: "" };
    if (kept) return [];
    const old = asList(before);
    const gained = without(after, old).map((item) => `+ ${nameOf(item)}`);
    const lost = without(old, after).map((item) => `− ${nameOf(item)}`);
    const items = [...gained, ...lost].join(", ");
    return { label, before: String(old.length), after: String(after.length), items };
  });
}
