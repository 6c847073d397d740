// The host of a roller on someone else's page. It stores nothing in their browser.
import type { Key, Node } from "../engine/program";
import type { Host } from "../rollers/host";
import { Nodes } from "../rollers/nodes";
import type { Site } from "../site/files";
import type { Parts } from "./parts";

export function hostFor(
  site: Site,
  carried: Node[] | undefined,
  procedures: () => Promise<Parts["procedures"]>,
): Host {
  const [stored, writes] = [new Map<string, string>(), new EventTarget()];
  return {
    nodes: new Nodes(
      (key) =>
        carried
          ? carried.find((node) => node.key === key)
          : site.lookUp<Node | Key>("rollers", key),
      async () => (await procedures()).procedures,
      async () => (await site.file<Parts>("embed-counting.js")).counting,
    ),
    url: (key) => site.root && site.url(key),
    writing: site.facts,
    word: (key, parts) => site.word(key, parts),
    read: (name, otherwise) => JSON.parse(stored.get(name) ?? "null") ?? otherwise,
    write(name, value) {
      stored.set(name, JSON.stringify(value));
      writes.dispatchEvent(new Event(name));
    },
    watch: (name, action) => writes.addEventListener(name, action),
  };
}
