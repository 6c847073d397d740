// Finds documents by the words in their text and rows.
import { site } from "../site/site";
import type { Doc } from "./documents";
import type { Hit } from "./names";
import { nearlyStarts, stem, tokens } from "./tokens";
import { pauseIfDue, eachInSlices } from "./time-slices";

// As in rollbook/render/search/index.py.
const HEAD = 3;
const LEVELS = 4;
type Word = [word: string, postings: number[]];

const MOST_WORDS = 12;

/** How strongly each document, by number, has a word, and whether that took a typo. */
async function weights(typed: string, count: number) {
  const head = [...typed].slice(0, HEAD).join("");
  const alike = (await site.lookUp<Word[]>("search/words", head)) ?? [];
  const same = (word: string) => stem(word) === stem(typed);
  let words = alike.filter(([word]) => word.startsWith(typed) || same(word));
  const guess = !words.length;
  if (guess && typed.length > 4) words = alike.filter(([word]) => nearlyStarts(word, typed, true));
  const found = new Float32Array(count);
  for (const [word, postings] of words) {
    await pauseIfDue();
    const worth = same(word) ? 1 : 0.6;
    for (const posting of postings) {
      const number = Math.floor(posting / LEVELS);
      found[number] = Math.max(found[number] ?? 0, worth * (2 + (posting % LEVELS)));
    }
  }
  return { found, guess };
}

/** Those with every word or, if there are none, with at least half. Rare words count most. */
export async function byText(
  docs: Doc[],
  total: number,
  text: string,
  book: string,
): Promise<Hit[]> {
  const typed = [...new Set(tokens(text))].slice(0, MOST_WORDS);
  const weighed = await Promise.all(typed.map((word) => weights(word, total)));
  const columns = weighed.map(({ found }) => found);
  const misspelt = weighed.some(({ guess }) => guess);
  const rarity = columns.map((column) =>
    Math.log(1 + total / column.reduce((sum, weight) => sum + +(weight > 0), 1)),
  );
  const whole: Hit[][] = [];
  const partial: Hit[][] = [];
  await eachInSlices(docs, (doc) => {
    let [score, had] = [0, 0];
    columns.forEach((column, at) => {
      const weight = column[doc.number] ?? 0;
      score += weight * (rarity[at] ?? 0);
      had += +(weight > 0);
    });
    if (!had || had * 2 < typed.length) return;
    const place = Math.round(score * 4) + +(doc.book === book);
    const some = had < typed.length;
    ((some ? partial : whole)[place] ??= []).push({ doc, inText: true, guess: misspelt || some });
  });
  return (whole.length ? whole : partial).reverse().flat();
}

export async function textOf(doc: Doc): Promise<string> {
  return (await site.lookUp<string>("search/texts", String(doc.number))) ?? "";
}
