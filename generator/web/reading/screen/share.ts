import { h } from "../../site/dom";
import { place } from "../../site/place";
import { site } from "../../site/site";
import type { Screen } from "../../store/contents";
import { button } from "../button";
import { openDrawer } from "../drawer";
import { toFragment } from "./link";

/** Notes may hold secrets, so they go only when asked for. */
export function share(screen: Screen): void {
  const link: HTMLInputElement = h("input", {
    type: "text",
    readonly: true,
    onfocus: () => link.select(),
  });
  const withNotes = h("input", { type: "checkbox", onchange: () => update() });
  const status = h("span", { role: "status" });
  const update = () => {
    link.value = place.share(`${place.page()}#${toFragment(screen, withNotes.checked)}`);
    status.textContent = "";
  };
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link.value);
      status.textContent = site.word("screen-copied");
    } catch {
      // Plain http has no clipboard: the reader copies the selected text.
      link.focus();
    }
  };
  update();
  openDrawer(
    site.word("screen-share"),
    h("h2", {}, site.word("screen-share")),
    h("label", { class: "rb-field rb-link" }, site.word("screen-link"), link),
    h("p", {}, h("label", { class: "rb-field" }, withNotes, site.word("screen-with-notes"))),
    h("p", {}, button("screen-copy", copy, "rb-primary"), " ", status),
  );
}
