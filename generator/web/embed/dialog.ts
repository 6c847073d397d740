// What the Embed button opens: a live preview, and each form that can work from here.
import { openDrawer } from "../reading/drawer";
import { hostOf } from "../rollers/host";
import { copyButton } from "../rollers/result";
import { h } from "../site/dom";
import { Site } from "../site/files";
import { place } from "../site/place";
import { site } from "../site/site";
import css from "./dialog.shadow.css";
import * as forms from "./forms";
import type { EmbedFacts, Parts } from "./parts";

/** What an iframe needs beyond the roller as it first appears, in pixels. */
const ROOM_FOR_RESULT = { table: 150, procedure: 400, entry: 0 };

const sheet = new CSSStyleSheet();
sheet.replaceSync(css);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

function publicRoot(): string {
  if (site.facts.url) return site.facts.url.replace(/\/?$/, "/");
  // The one-file bundle may be on a host, but has no scripts there for an embed to load.
  return /^https?:/.test(site.root) && place.share(site.root) === site.root ? site.root : "";
}

function notices(root: string): string[] {
  const local = /^https?:\/\/(localhost|127\.|\[::1\])/.test(root);
  return [
    site.facts.edition === "gm" ? "embed-gm" : "",
    root ? (local ? "embed-local" : "") : "embed-no-address",
  ].filter(Boolean);
}

function drawForm(name: string, code: string): HTMLElement {
  const title = site.word(`embed-${name}`);
  const box = h("textarea", { readonly: true, rows: 2, "aria-label": title }, code);
  box.onfocus = () => box.select();
  const copy = copyButton(hostOf(document.body), "roll-copy", () => code);
  copy.classList.remove("rb-quiet");
  return h(
    "section",
    { class: "rb-embed-form", "data-form": name, "aria-label": title },
    h("h3", {}, title),
    h("p", {}, site.word(`embed-${name}-about`)),
    box,
    copy,
  );
}

export async function openDialog(key: string): Promise<void> {
  const file = (name: string) => site.file(name);
  const [facts, sources, { table }, nodes] = await Promise.all([
    site.file<EmbedFacts>("embed-site.js"),
    site.file<forms.Sources>("embed-sources.js"),
    site.file<Parts>("embed-table.js"),
    hostOf(document.body).nodes.load([key]),
  ]);
  const [node] = nodes;
  // A second press, while all that was loading, opens nothing more.
  if (!node || document.querySelector(".rb-embed")) return;
  const root = publicRoot();
  const title = site.word("embed-title", { name: node.name });
  const preview = h("div", { "data-key": key, role: "group" });
  preview.ariaLabel = site.word("embed-preview");
  // A trial roll is not one for the log.
  preview.addEventListener("rollbook-roll", (event) => event.stopPropagation());
  const said = notices(root).map((word) => h("p", { class: "rb-embed-notice" }, site.word(word)));
  const body = h("div", { class: "rb-embed" }, h("h2", {}, title), ...said, preview);
  openDrawer(title, body);
  await table(preview, { root: site.root, facts, file, nodes });

  const { directoryUrls } = sources;
  const published = new Site(root, { ...facts, directoryUrls }, file) as forms.Published;
  const height = preview.offsetHeight + ROOM_FOR_RESULT[node.type];
  const page = document.querySelector(`rb-table[data-key="${CSS.escape(key)}"]:has(.rb-how)`);
  const codes = {
    script: root && forms.scriptForm(published, node),
    frame: root && forms.frameForm(published, node, height),
    address: root && forms.address(published, node),
    static: (root || page) && forms.staticForm(published, node, page),
    snippet: forms.snippet(published, node, nodes, sources),
  };
  for (const [name, code] of Object.entries(codes)) if (code) body.append(drawForm(name, code));
}
