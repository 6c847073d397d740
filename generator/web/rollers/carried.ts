// Finds a node: in the page, in the packs that it names, or in a shard. See program/carrying.py.
import type { Key, Node } from "../engine/program";
import { site } from "../site/site";

export const carried = new Map<Key, Node>();
/** The packs to look in for a key. Those that no page promised need not wait for any. */
const promised = new Map<Key, number[]>();
const seen = new WeakSet<Element>();

function promise(keys: Key[] = [], packs: number[]): void {
  for (const key of packs.length ? keys : []) promised.set(key, packs);
}

function readPage(): void {
  for (const script of document.querySelectorAll<HTMLElement>("script.rb-nodes")) {
    if (seen.has(script)) continue;
    seen.add(script);
    const bySheet: Record<Key, number> = JSON.parse(script.dataset.packs ?? "{}");
    const packs = Object.values(bySheet);
    promise(Object.keys(bySheet), packs);
    for (const node of JSON.parse(script.textContent ?? "") as Node[]) {
      carried.set(node.key, node);
      promise(node.needs, packs);
    }
  }
}

async function fetchPacked(key: Key): Promise<Node | undefined> {
  const packs = promised.get(key) ?? [];
  const nodes = await Promise.all(packs.map((number) => site.file<Node[]>(`packs/${number}.js`)));
  const found = nodes.flat().find((node) => node.key === key);
  promise(found?.needs, packs);
  return found;
}

export async function fetchNode(key: Key): Promise<Node | Key | undefined> {
  if (!carried.has(key)) readPage();
  return carried.get(key) ?? (await fetchPacked(key)) ?? site.lookUp<Node | Key>("rollers", key);
}
