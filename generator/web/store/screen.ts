// What the reader has pinned to the game master's screen.
import type { Pin, Screen, WholeStore } from "./contents";

export const readScreen = (store: WholeStore) => store.read("screen", { pins: [], notes: "" });

/** Reads before it writes, so that another tab's changes are kept. */
export function changeScreen(store: WholeStore, change: (screen: Screen) => unknown): void {
  const screen = readScreen(store);
  change(screen);
  store.write("screen", screen);
}

/** The reader's own note as it is, then each line of the other that it lacks. */
export function joinNotes(own = "", other = ""): string {
  if (!own.trim()) return other || own;
  const known = new Set(["", ...own.split("\n").map((line) => line.trim())]);
  const lacking = other.split(/\r?\n/).filter((line) => {
    const isNew = !known.has(line.trim());
    known.add(line.trim());
    return isNew;
  });
  return lacking.length ? [own.trimEnd(), ...lacking].join("\n") : own;
}

export const joinPins = (own: Pin, other: Pin): Pin =>
  other.note ? { ...own, note: joinNotes(own.note, other.note) } : own;

/** Adds pins and notes to a screen, which loses none of its own. */
export function addToScreen(screen: Screen, { pins, notes }: Screen): void {
  screen.notes = joinNotes(screen.notes, notes);
  for (const pin of pins) {
    const same = screen.pins.find(({ key }) => key === pin.key);
    if (same) Object.assign(same, joinPins(same, pin));
    else screen.pins.push(pin);
  }
}
