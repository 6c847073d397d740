// Takes back all that playing a story left behind, but for what it did to saved cards.
import { keptName } from "../engine/inputs";
import type { Node } from "../engine/program";
import type { Memory } from "../engine/run";
import type { Host } from "../rollers/host";
import { endFight } from "../store/fight";
import { History } from "../store/history";
import { remember } from "../store/memory";
import { readSheets, writeSheets } from "../store/sheets";

/** Rejects, with nothing changed, if the story's rollers cannot be loaded. */
export async function restart(host: Host, book: string, kind: string): Promise<void> {
  const { needs = [] } = (await host.nodes.one(`${kind}/~rollers`)) ?? {};
  const nodes = await Promise.all([`${book}/~flags`, ...needs].map((key) => host.nodes.one(key)));
  const memory: Memory = { drawn: {}, kept: {} };
  for (const node of nodes) {
    if (!node || node.type === "entry") continue;
    forgetResults(host, node);
    if (node.type === "table" && node.rows) memory.drawn[node.key] = [];
    for (const { id, keep } of node.inputs ?? [])
      if (keep) memory.kept[keptName(node.key, id)] = null;
  }
  remember(host, memory);
  endFight(host);
}

/** Or their Undo would bring the last game's trackers back. */
function forgetResults(host: Host, { key }: Node): void {
  const last = new History(host, key).all.at(-1);
  if (!last) return;
  host.write(`results:${key}`, []);
  writeSheets(
    host,
    readSheets(host).filter(({ id, saved }) => saved || id !== last.id),
  );
}
