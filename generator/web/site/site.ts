// The site that this page belongs to. All scripts of a page share the one object.
import { ASSETS, type DataScript, load, Site, type SiteFacts } from "./files";

declare global {
  interface Window {
    /** The one-file bundle sets this first, to serve pages and data from itself. */
    rollbookSite?: Site;
  }
}

function find(): Site {
  const script = document.querySelector<DataScript>(`script[src*="${ASSETS}site.js"]`);
  if (!script) throw new Error("this page has no site.js");
  const root = script.src.slice(0, script.src.lastIndexOf(ASSETS));
  const facts = script.rollbook as SiteFacts;
  const { version } = facts;
  return new Site(root, facts, (path) => load(`${root}${ASSETS}${path}?v=${version}`, version));
}

export const site: Site = (window.rollbookSite ??= find());
