// The host of the rollers on a page of the site.
import { counting } from "../engine/counting";
import { place } from "../site/place";
import { site } from "../site/site";
import { draft, keepTyped } from "../store/drafts";
import { store } from "../store/page";
import { addAbout } from "./about";
import { carried, fetchNode } from "./carried";
import { drawChart } from "./chart";
import { followGrid } from "./grid";
import type { Host, Procedures } from "./host";
import { showInForce } from "./in-force";
import { followFragment, fragmentFor } from "./links";
import { Nodes } from "./nodes";
import { followPrinted } from "./printed";
import type { Roller } from "./roller";
import type { TableRoller } from "./table";

/** How many shards of the rollers, each about 15 kB gzipped, are fetched without being asked for. */
const MOST_UNASKED = 8;

/** Loads while the network is there, so that rolling works once it is not. */
export function whenIdle(load: (most: number) => Promise<unknown>): void {
  if ((navigator as { connection?: { saveData?: boolean } }).connection?.saveData) return;
  const small = (site.facts.shardCounts.rollers ?? 0) <= MOST_UNASKED;
  const start = () => load(small ? Infinity : carried.size + MOST_UNASKED).catch(() => {});
  (window.requestIdleCallback ?? setTimeout)(start);
}

const bare = (url: string) => url.replace(/index\.html$/, "");

const isOfTable = (roller: Roller): roller is TableRoller => roller.node.type === "table";

function extend(roller: Roller, signal: AbortSignal): void {
  const { element, node } = roller;
  if (isOfTable(roller)) {
    addAbout(roller, signal);
    followGrid(roller, signal);
    followPrinted(roller, signal);
  }
  showInForce(roller, signal);
  const alike = `${element.localName}[data-key="${CSS.escape(node.key)}"]`;
  const nth = () => [...document.querySelectorAll(alike)].indexOf(element);
  const own = () => nth() === 0 && bare(site.url(node.key)) === bare(place.page());
  const follow = () => followFragment(roller, place.fragment(), own());
  // Or a reload would show the link's result again, in place of the reader's own.
  const forget = () => own() && /(^|&)(seed|card)=/.test(place.fragment()) && place.setFragment("");
  element.addEventListener("rollbook-roll", ({ target }) => target === element && forget(), {
    signal,
  });
  window.addEventListener("hashchange", follow, { signal });
  follow();
  for (const { input, control } of roller.fields)
    keepTyped(`${node.key} ${nth()} ${input.id}`, control, input.keep);
  whenIdle((most) => roller.load(most));
}

export const host: Host = {
  nodes: new Nodes(fetchNode, () => site.file<Procedures>("procedures.js")),
  url: (key) => site.url(key),
  writing: site.facts,
  word: (key, parts) => site.word(key, parts),
  read: store.read,
  write: store.write,
  watch: store.watch,
  draft,
  keepTyped,
  link: (key, ask, text) => `${site.url(key)}#${fragmentFor(ask, text)}`,
  share: (url) => place.share(url),
  savedPage: site.page("saved"),
  chart: (expr) => drawChart(host, expr),
  extend,
};
// Dice in a page's text may need it, and they are no node that could say so.
host.nodes.program.counting = counting;
