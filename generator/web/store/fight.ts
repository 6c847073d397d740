// The end of a fight, which the combat view and a story's "Start again" share.
import type { Store } from "./contents";
import { readSheets, writeSheets } from "./sheets";

/** The groups that were never saved go. Saved cards keep their wounds. */
export function endFight(store: Store): void {
  const staying = readSheets(store).filter(
    ({ saved, fighting, turns }) => saved || !(fighting ?? turns),
  );
  store.write("acting", "");
  store.write("round", 0);
  writeSheets(
    store,
    staying.map((sheet) => ({ ...sheet, turns: undefined, fighting: undefined })),
  );
}
