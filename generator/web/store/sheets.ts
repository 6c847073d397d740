// The cards that a reader has: those saved, and the latest result of each procedure.
import type { Sheet, Store } from "./contents";

/** Each sheet is the caller's to change, but what it holds is frozen, and has to be replaced. */
export const readSheets = (store: Store) => store.read("cards", []).map((sheet) => ({ ...sheet }));

/** A copy that can be changed. */
export const thawed = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** The control that is writing. It shows the change itself, so its view need not be redrawn. */
let writer: Element | undefined;

export function writeSheets(store: Store, sheets: Sheet[], from?: Element): void {
  writer = from;
  store.write("cards", sheets);
  writer = undefined;
}

/** Edits the sheet as it is stored now, since another tab may have changed it. */
export function change(
  store: Store,
  sheet: Sheet,
  edit: (sheet: Sheet) => void,
  from?: Element,
): void {
  const sheets = readSheets(store);
  const stored = sheets.find(({ id }) => id === sheet.id);
  edit(stored ?? sheet);
  if (stored ?? sheet.saved) writeSheets(store, stored ? sheets : [...sheets, sheet], from);
  Object.assign(sheet, stored && readSheets(store).find(({ id }) => id === sheet.id));
}

export function watchSheets(
  store: Store,
  view: Element,
  draw: () => void,
  signal: AbortSignal,
): void {
  store.watch("cards", () => view.contains(writer ?? null) || draw(), signal);
  draw();
}
