import { site } from "../site/site";
import type { Pin } from "../store/contents";
import { store } from "../store/page";
import { changeScreen } from "../store/screen";
import { undoable } from "../store/undo";

/** Takes it off the screen, which then offers to undo that. */
export function unpin({ key, name }: Pin): void {
  undoable(store, "screen", site.word("screen-removed", { name: name ?? key }), () =>
    changeScreen(store, (screen) => (screen.pins = screen.pins.filter((pin) => pin.key !== key))),
  );
}
