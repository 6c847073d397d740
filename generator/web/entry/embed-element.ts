// <rollbook-embed data-site data-key>. A site's `embed.js` is the part for tables, then this.
import type { EmbedFacts, Parts } from "../embed/parts";
import { ASSETS, type DataScript, load } from "../site/files";

const TAG = "rollbook-embed";
type Embed = HTMLElement & { started?: boolean };

const script = document.currentScript as DataScript;
const root = script.src.split(ASSETS)[0] ?? "";
const loaded: Record<string, Promise<unknown> | undefined> = {};
const once = (name: string, version?: string) =>
  (loaded[name] ??= load(`${root}${ASSETS}${name}?v=${version ?? Date.now()}`, version).catch(
    (error) => {
      loaded[name] = undefined;
      throw error;
    },
  ));

/** Each site's script starts only its own elements, so markup alone cannot load another's code. */
async function start(element: Embed): Promise<void> {
  const { site } = element.dataset;
  if (element.started || !site || new URL(site.replace(/\/?$/, "/"), element.baseURI).href !== root)
    return;
  element.started = true;
  const facts = (await once("embed-site.js")) as EmbedFacts;
  const file = (name: string) => once(name, facts.version);
  // This script's address has no version, so a cache may have kept it from an earlier deployment.
  const parts = facts.script === script.version ? script.rollbook : await file("embed-table.js");
  await (parts as Parts).table(element, { root, facts, file });
}

document.addEventListener(TAG, (event) =>
  start((event as CustomEvent<Embed>).detail).catch(console.error),
);
const tell = (detail: Element) => document.dispatchEvent(new CustomEvent(TAG, { detail }));
if (customElements.get(TAG)) document.querySelectorAll(TAG).forEach(tell);
else
  customElements.define(
    TAG,
    class extends HTMLElement {
      connectedCallback() {
        tell(this);
      }
    },
  );
