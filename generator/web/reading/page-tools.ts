// Puts the pin and the roll log in each page's bar of tools, however the page came to be shown.
import { h } from "../site/dom";
import { site } from "../site/site";
import { button } from "./button";
import { openDrawer } from "./drawer";

let filled: HTMLElement | null = null;

function fill(): void {
  const bar = document.getElementById("rb-page-tools");
  if (!bar || bar === filled) return;
  filled = bar;
  const { key = "" } = bar.dataset;
  const name = document.querySelector("h1")?.textContent?.replace(/¶$/, "").trim();
  if (/^[^/]*\/[^~]/.test(key)) bar.append(h("rb-pin", { "data-key": key, "data-name": name }));
  if (/^[^/]+\/(table|procedure)\//.test(key)) {
    const embed = () =>
      site
        .file<{ dialog(key: string): Promise<void> }>("embed-dialog.js")
        .then(({ dialog }) => dialog(key));
    const open = () =>
      embed().catch(() => openDrawer(site.word("embed"), h("p", {}, site.word("not-loaded"))));
    bar.append(button("embed", open, "rb-quiet"));
  }
  if (!document.querySelector("rb-screen"))
    bar.append(button("log", () => openDrawer(site.word("log"), h("rb-log")), "rb-quiet"));
}

new MutationObserver(fill).observe(document, { childList: true, subtree: true });
fill();
