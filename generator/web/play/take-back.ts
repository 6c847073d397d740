// Undoes a roller's last result. It asks first if that touches a later change.
import type { Host } from "../rollers/host";
import type { History } from "../store/history";
import { writeSheets } from "../store/sheets";
import { undoing } from "./changes";
import { drawOverlaps } from "./outcome";

/** The question goes into `view`. `done` follows once the result is undone. */
export function takeBack(
  host: Host,
  history: History,
  view: HTMLElement,
  done: () => unknown,
  agreed = false,
): unknown {
  const last = history.all.at(-1);
  if (!last) return;
  const { sheets, memory, overlaps } = undoing(host, last);
  if (overlaps.length && !agreed) {
    view.querySelector(".rb-overlaps")?.remove();
    const asking = drawOverlaps(host, overlaps, () => takeBack(host, history, view, done, true));
    view.prepend(asking);
    return asking.scrollIntoView({ block: "nearest" });
  }
  if (last.left) writeSheets(host, sheets, view);
  history.undo(memory);
  return done();
}
