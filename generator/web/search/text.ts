// Finds documents by the words in their text and rows: by BM25, then by their best sentence.
import { site } from "../site/site";
import type { Doc } from "./documents";
import type { Hit } from "./names";
import { bestSentence, type Sought, worthOf } from "./sentences";
import { type Reading, type Term, termsOf } from "./terms";
import { pauseIfDue, eachInSlices } from "./time-slices";

// As in rollbook/render/search/words.py.
const LEVELS = 32;
/** How many of the best are read for their sentences. */
const READ = 16;
/** A document is left out below this share of the best score. */
const LEAST = 0.4;
/** How many times a score counts in the book being read. */
const IN_BOOK = 1.8;
/** What having all terms in one sentence adds to a score, and what being named by them does. */
const [IN_SENTENCE, IN_NAME] = [0.8, 0.8];
/** What a second way to have the same term adds. */
const FURTHER = 0.15;
/** What is left to a page that says the same as a better one, as another edition's may. */
const REPEATED = 0.6;

const bestFirst = (a: { score: number }, b: { score: number }) => b.score - a.score;

/** How much a reading says of each document, by number. A phrase says what its least word does. */
function weightsOf({ families }: Reading): Map<number, number> {
  const [first = new Map<number, number>(), ...rest] = families.map(
    ([, , postings]) =>
      new Map(postings.map((each) => [Math.floor(each / LEVELS), (each % LEVELS) / LEVELS])),
  );
  for (const other of rest)
    for (const [number, weight] of first)
      if (other.has(number)) first.set(number, Math.min(weight, other.get(number) ?? 0));
      else first.delete(number);
  return first;
}

/** Each document's score for a term, and what each of the term's readings is worth. */
async function scored({ own, synonyms }: Term, total: number) {
  // Flatter than BM25's, since the rarest word of a question is often only its example.
  const rarity = (count: number) => Math.sqrt(Math.log(1 + (total - count + 0.5) / (count + 0.5)));
  const [scores, sought] = [new Float32Array(total), [] as Sought];
  // A rare synonym or completion is no more telling than the word that was typed.
  const most = rarity(own[0]?.families[0]?.[2].length ?? 0);
  for (const reading of [...own, ...synonyms]) {
    await pauseIfDue();
    const weights = weightsOf(reading);
    const worth = reading.worth * Math.min(most, rarity(weights.size));
    sought.push({ words: reading.families.map(([, forms]) => forms), worth });
    for (const [number, weight] of weights) {
      const [before, now] = [scores[number] ?? 0, worth * weight];
      scores[number] = Math.max(before, now) + FURTHER * Math.min(before, now);
    }
  }
  return { scores, sought };
}

/** `book` is the one being read. */
export async function byText(docs: Doc[], total: number, text: string, book: string) {
  const terms = await termsOf(text);
  const columns = await Promise.all(terms.map((term) => scored(term, total)));
  const sought = columns.map((column) => column.sought);
  const favour = (doc: Doc) => (doc.book === book ? IN_BOOK : 1);
  const found: { doc: Doc; score: number; whole: boolean }[] = [];
  await eachInSlices(docs, (doc) => {
    const parts = columns.map(({ scores }) => scores[doc.number] ?? 0);
    const score = parts.reduce((sum, part) => sum + part, 0) * favour(doc);
    if (score) found.push({ doc, score, whole: parts.every(Boolean) });
  });
  found.sort(bestFirst);
  const least = LEAST * (found[0]?.score ?? 0);
  const kept = found.filter(({ score, whole }) => whole || score >= least);
  const quote = async (doc: Doc) => {
    // A result is of use without its sentence.
    const text = await site.lookUp<string>("search/texts", String(doc.number)).catch(() => "");
    await pauseIfDue();
    return bestSentence(text ?? "", doc.name, sought);
  };
  const all = sought.reduce((sum, each) => sum + Math.max(0, ...each.map(({ worth }) => worth)), 0);
  const read = await Promise.all(
    kept.slice(0, READ).map(async (each) => {
      const { worth: together, text: sentence } = await quote(each.doc);
      const { worth, share } = worthOf(each.doc.name, sought);
      const more = IN_SENTENCE * (together / all) ** 2 + (IN_NAME * worth * share) / all;
      return { ...each, sentence, score: each.score * (1 + more) };
    }),
  );
  const said = new Set<string>();
  for (const each of read.sort(bestFirst)) {
    const saying = `${each.doc.name}\n${each.sentence}`;
    if (said.has(saying)) each.score *= REPEATED;
    said.add(saying);
  }
  read.sort(bestFirst);
  const guess = terms.some(({ misspelt }) => misspelt) || !kept.some(({ whole }) => whole);
  return [...read, ...kept.slice(READ)].map(({ doc }): Hit => ({
    doc,
    guess,
    quote: () => quote(doc),
  }));
}

export type ByText = typeof byText;
