// What the reader has pinned to the game master's screen.
import { read, write } from "../site/storage";

export const PINS = "screen";

export interface Pin {
  key: string;
  /** Its name when it was pinned, to show if it leaves the book. */
  name?: string;
  note?: string;
}

export interface Screen {
  pins: Pin[];
  notes: string;
}

export const myScreen = () => read<Screen>(PINS, { pins: [], notes: "" });

/** Reads before it writes, so that another tab's changes are kept. */
export function changeScreen(change: (screen: Screen) => unknown): void {
  const screen = myScreen();
  change(screen);
  write(PINS, screen);
}
