// What an import did, and what it left for the reader to decide.
import { h } from "../../site/dom";
import { site } from "../../site/site";
import type { Pin, Sheet } from "../../store/contents";
import { splitId } from "../../store/items";
import type { Merged } from "../../store/merge";
import { button } from "../button";

export function nameOf(id: string, item: unknown): string {
  const [sort, of] = splitId(id);
  if (sort === "card") return (item as Sheet).card.name;
  const words = of.replace(/.*\//, "").replaceAll("-", " ");
  const name =
    (sort === "pin" && (item as Pin).name) || words.replace(/./u, (first) => first.toUpperCase());
  return site.word(`item-${sort}`, { name });
}

export function summary({ items, added, updated }: Merged): string {
  const names = (ids: string[]) => ids.map((id) => nameOf(id, items.get(id))).join(", ");
  const others = added.filter((id) => splitId(id)[0] !== "card");
  return [
    site.word("play-imported", { count: added.length - others.length }),
    others.length ? site.word("import-others", { count: others.length }) : "",
    updated.length ? site.word("import-updated", { names: names(updated) }) : "",
  ].join(" ");
}

export function drawKept({ items, kept }: Merged, take: (ids: string[]) => void): HTMLElement[] {
  if (!kept.length) return [];
  const rows = kept.map((id) => {
    const name = nameOf(id, items.get(id));
    const use = button("import-take", () => take([id]), "rb-quiet");
    use.ariaLabel = `${use.textContent}: ${name}`;
    return h("li", {}, h("span", {}, name), use);
  });
  return [
    h("p", {}, site.word("import-kept")),
    h("ul", {}, ...rows),
    ...(kept.length > 1 ? [button("import-take-all", () => take(kept))] : []),
  ];
}
