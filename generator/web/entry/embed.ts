// The script that a foreign page names. Its address has no version, so a browser may keep it for
// long: it only asks the site what is current, and leaves the rest to that.
import type { EmbedFacts, Parts } from "../embed/parts";
import { ASSETS, load } from "../site/files";

const TAG = "rollbook-embed";
type Embed = HTMLElement & { started?: boolean };

const { src } = document.currentScript as HTMLScriptElement;
const root = src.slice(0, src.lastIndexOf(ASSETS));
const loaded: Record<string, Promise<unknown> | undefined> = {};
const once = (name: string) =>
  (loaded[name] ??= load(root + ASSETS + name).catch((error) => {
    loaded[name] = undefined;
    throw error;
  }));
const current = `embed-site.js?v=${Date.now()}`;

/** Each site's script starts only its own elements, so markup alone cannot load another's code. */
async function start(element: Embed): Promise<void> {
  const { site } = element.dataset;
  if (element.started || !site || new URL(site.replace(/\/?$/, "/"), src).href !== root) return;
  element.started = true;
  const facts = (await once(current)) as EmbedFacts;
  const file = (name: string) => once(`${name}?v=${facts.version}`);
  await ((await file("embed-table.js")) as Parts).table(element, { root, facts, file });
}

const tryStart = (element: Embed) => start(element).catch(console.error);

document.addEventListener(TAG, (event) => tryStart((event as CustomEvent<Embed>).detail));
document.querySelectorAll<Embed>(TAG).forEach(tryStart);
if (!customElements.get(TAG))
  customElements.define(
    TAG,
    class extends HTMLElement {
      connectedCallback() {
        document.dispatchEvent(new CustomEvent(TAG, { detail: this }));
      }
    },
  );
