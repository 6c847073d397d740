// What the reader has pinned to the game master's screen.
import type { Screen } from "../store/contents";
import { read, write } from "../store/page";

export const PINS = "screen";

export const myScreen = () => read(PINS, { pins: [], notes: "" });

/** Reads before it writes, so that another tab's changes are kept. */
export function changeScreen(change: (screen: Screen) => unknown): void {
  const screen = myScreen();
  change(screen);
  write(PINS, screen);
}

const joined = (own = "", other = "") => (own.includes(other) ? own : `${own}\n${other}`.trim());

/** Adds pins and notes to a screen, which loses none of its own. */
export function merge(screen: Screen, { pins, notes }: Screen): void {
  screen.notes = joined(screen.notes, notes);
  for (const pin of pins) {
    const same = screen.pins.find(({ key }) => key === pin.key);
    if (same) same.note = joined(same.note, pin.note);
    else screen.pins.push(pin);
  }
}
