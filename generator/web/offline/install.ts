// Lets a browser install the hosted site, whichever theme draws its pages.
import { h } from "../site/dom";
import { ASSETS } from "../site/files";
import { place } from "../site/place";
import { site } from "../site/site";

const manifest = `${site.root}${ASSETS}manifest.json`;

/** False in either bundle. */
export const hosted = site.root.startsWith("http") && place.file(manifest) === manifest;

export function offerInstall(): void {
  if (!hosted || document.querySelector("link[rel=manifest]")) return;
  document.head.append(
    h("link", { rel: "manifest", href: manifest, crossorigin: "use-credentials" }),
    h("link", { rel: "apple-touch-icon", href: `${site.root}${ASSETS}icon.png` }),
  );
}
