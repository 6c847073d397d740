// Answers a query: by name at once, and by text when that is asked for.
import { place } from "../site/place";
import { site } from "../site/site";
import { allDocs, type Doc } from "./documents";
import { apply, parse, type Query } from "./filters";
import { byName, type Hit } from "./names";
import { byText } from "./text";
import { eachInSlices, startSlice } from "./time-slices";

export interface Answer {
  query: Query;
  hits: Hit[];
  /** With those that only the text gives. Guesses go last. */
  complete(): Promise<Hit[]>;
  /** The values for which it passed the filters, such as `damage 2d6`. */
  values(doc: Doc): string[];
}

export async function find(typed: string): Promise<Answer> {
  startSlice();
  const [all, query] = await Promise.all([allDocs(), parse(typed)]);
  const { words, filters } = query;
  const passed = await apply(filters);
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
