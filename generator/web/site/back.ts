// Back closes a dialog. While one is open, the page has a second place in the history.

const OPEN = "dialog[data-back][open]";

export const noteInHistory = (more: object) =>
  history.replaceState({ ...history.state, ...more }, "");

/** Call it on opening. The place is used again by the next dialog. */
export function closeOnBack(dialog: HTMLElement): void {
  dialog.dataset.back = "";
  if (history.state?.above) return;
  noteInHistory({ below: true });
  history.pushState({ ...history.state, below: false, above: true }, "");
}

/**
 * For `popstate`, once a page. A dialog that is closed otherwise leaves its place, which is skipped
 * here: going back at once would cancel a link that the reader had just followed.
 */
export function wentBack(): void {
  if (!history.state?.below) return;
  noteInHistory({ below: false });
  const [top, next] = [...document.querySelectorAll<HTMLDialogElement>(OPEN)].reverse();
  if (!top) return history.back();
  top.close();
  if (next) closeOnBack(next);
}
