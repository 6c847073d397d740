// Which area of a browser's storage is this site's.
//
// Nothing about a site is sure to last: its author can rename it, a bundle can be moved, and a
// preview shows one project after another at one address. So an area records the addresses, names
// and books that its site has had, and a site is known by two of the three.
import { alike } from "../engine/values";
import type { SiteFacts } from "../site/files";
import { Area, type Backing } from "./area";
import type { Owner, WholeStore } from "./contents";
import { addressOf } from "./log";

export interface Claimant {
  root: string;
  facts: Pick<SiteFacts, "id" | "url" | "edition" | "books">;
}

const overlap = (ours: string[], theirs: string[]) => ours.some((each) => theirs.includes(each));
const union = (...lists: string[][]) => [...new Set(lists.flat())];
/** A one-file bundle on a host goes with the site that it lies in. */
const folderOf = (path: string) => path.replace(/[^/]*\.html\/$/, "");

const marksOf = ({ root, facts }: Claimant): Owner => ({
  paths: [new URL(root).pathname],
  // On a host that would only repeat the path, and a preview gives every project the same.
  names: facts.url && root.startsWith("file:") ? [facts.id, facts.url] : [facts.id],
  books: Object.keys(facts.books),
});

/** Format 1 recorded no owner. But its ids were those of names, and its log has addresses. */
function tracesIn(area: Area): Owner {
  const rolls = (area.read("log") ?? []).flatMap((roll) => addressOf(roll) ?? []);
  const { drawn, kept } = area.read("memory") ?? {};
  const keys = [
    ...rolls.map(({ key }) => key),
    ...(area.read("cards") ?? []).map(({ card }) => card.key),
    ...(area.read("screen")?.pins ?? []).map(({ key }) => key),
    ...Object.keys({ ...drawn, ...kept }),
    ...area.names().flatMap((name) => name.split(":")[1] ?? []),
  ];
  const books = union(keys.map((key) => key.split("/")[0] ?? ""));
  return { paths: union(rolls.map(({ path }) => path)), names: [area.id], books };
}

/** How the site compares with the owner of an area. */
function compare(area: Area, site: Claimant) {
  const [own, recorded] = [marksOf(site), area.read("owner")];
  const owner = recorded ?? tracesIn(area);
  const nearby = overlap(own.paths.map(folderOf), owner.paths.map(folderOf));
  return {
    area,
    owner,
    recorded,
    path: overlap(own.paths, owner.paths),
    name: overlap(own.names, owner.names),
    books: overlap(own.books, owner.books),
    /** On a host, another address is another site. On a disk, it is the same file moved. */
    reach: site.root.startsWith("file:") || nearby || !owner.paths.length,
    shared: overlap(own.paths, owner.sharedWith ?? []),
  };
}
type Likeness = ReturnType<typeof compare>;

const owns = ({ path, name, books, reach, owner, recorded }: Likeness) =>
  path ? name || books : reach && name && (books || (!recorded && !owner.books.length));

/** Sites of one name had one area under format 1. Each of them starts from what that holds. */
const inherits = ({ name, books, shared, recorded }: Likeness) =>
  recorded ? shared && (name || books) : name && books;

const lastRoll = ({ area }: Likeness) => area.read("log")?.[0]?.time ?? 0;
const likelier = (a: Likeness, b: Likeness) =>
  +!!b.recorded - +!!a.recorded ||
  +b.name - +a.name ||
  +b.path - +a.path ||
  lastRoll(b) - lastRoll(a);

/** Finds the site's area, or makes one, and records the site as its owner. Throws if blocked. */
export function claimArea(backing: Backing, site: Claimant): Area {
  const own = marksOf(site);
  const all = Area.all(backing, site.facts.edition).map((area) => compare(area, site));
  const [found] = all.filter(owns).sort(likelier);
  const source = found ? undefined : all.find(inherits)?.area;
  // It keeps the id that it was made with, so pages of format 1 that are still open share it.
  let id = found?.area.id ?? site.facts.id;
  while (!found && all.some(({ area }) => area.id === id)) id += "+";
  const area = new Area(backing, id, site.facts.edition);
  const { paths = [], names = [], books = [] } = found?.recorded ?? {};
  const owner: Owner = {
    ...(found?.recorded ?? { sharedWith: found?.owner.paths }),
    paths: union(paths, own.paths),
    names: union(names, own.names),
    books: union(books, own.books),
  };
  try {
    if (!alike(owner, found?.recorded)) area.write("owner", owner);
    if (source) copy(source, area);
  } catch {
    // What a full storage holds can still be read, and the next write will tell the reader.
  }
  return area;
}

function copy(source: Area, area: Area): void {
  for (const name of source.names())
    if (name !== "owner") area.write(name, source.read(name) as never);
  settle(area, source.id);
}

/** The reader is not asked about that area again. */
export function settle(store: WholeStore, id: string): void {
  store.write("settled", [...new Set([...store.read("settled", []), id])]);
}

/** Other areas that may be this site's. Only the reader can tell, so none is used unasked. */
export function possiblyOwn(own: Area, site: Claimant): Area[] {
  const settled = [own.id, ...(own.read("settled") ?? [])];
  return Area.all(own.backing, own.edition).filter((area) => {
    if (settled.includes(area.id)) return false;
    const { name, books, reach } = compare(area, site);
    return books && (name || reach);
  });
}
