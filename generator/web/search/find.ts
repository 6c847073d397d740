// Answers a query: by name at once, and by text when that is asked for.
import { place } from "../site/place";
import { site } from "../site/site";
import { allDocs, type Doc } from "./documents";
import type * as Filters from "./filters";
import { byName, type Hit } from "./names";
import type { ByText } from "./text";
import { eachInSlices, startSlice } from "./time-slices";

export interface Answer {
  query: Filters.Query;
  hits: Hit[];
  /** With those that only the text gives. Guesses go last. */
  complete(): Promise<Hit[]>;
  /** The values for which it passed the filters, such as `damage 2d6`. */
  values(doc: Doc): string[];
}

export const filtering = () => site.file<typeof Filters>("search-filters.js");

async function parsed(typed: string): Promise<Filters.Query> {
  if (/[:<>=]/.test(typed)) return (await filtering()).parse(typed);
  return { words: typed.trim(), filters: [], faults: [] };
}

export async function find(typed: string): Promise<Answer> {
  startSlice();
  const [all, query] = await Promise.all([allDocs(), parsed(typed)]);
  const { words, filters } = query;
  const passed = filters.length ? await (await filtering()).apply(filters) : [];
  const docs = filters.length ? [] : all;
  if (filters.length)
    await eachInSlices(
      all,
      (doc) => passed.every((each) => each.has(doc.number)) && docs.push(doc),
    );
  const book = decodeURI(place.page().slice(site.root.length).split("/")[0] ?? "");
  const listed = filters.length ? docs.filter((doc) => words || doc.type !== "heading") : [];
  const hits: Hit[] = words ? await byName(docs, words, book) : listed.map((doc) => ({ doc }));
  return {
    query,
    hits,
    async complete() {
      if (/^[a-z]?$/i.test(words)) return hits;
      const byText = await site.file<ByText>("search-text.js");
      const both = hits.concat(await byText(docs, all.length, words, book));
      const once = new Map<Doc, Hit>();
      for (const guesses of [false, true])
        await eachInSlices(both, (hit) => {
          if (Boolean(hit.guess) === guesses && !once.has(hit.doc)) once.set(hit.doc, hit);
        });
      return [...once.values()];
    },
    values: (doc) =>
      filters.flatMap(({ field }, at) =>
        field === "kind" || field === "book" ? [] : `${field} ${passed[at]?.get(doc.number)}`,
      ),
  };
}
