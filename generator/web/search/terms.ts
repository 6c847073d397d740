// What each typed word can stand for in the index: see rollbook/render/search/words.py.
import { site } from "../site/site";
import { nearlyStarts, pairs, stem, tokens, withinSlips } from "./tokens";

const HEAD = 3;
const MOST_WORDS = 20;
const LONGEST_ENDING = 4;
/** What a word counts for if it is unfinished or misspelt, a synonym, or a part of a set phrase. */
const [UNSURE, SYNONYM, IN_PHRASE] = [0.6, 0.8, 0.5];
/** What is left of that for a word that only tells the question, such as `friend` or `behind`. */
const LIGHT = 0.5;

export type Family = [stem: string, forms: string[], postings: number[]];
type Phrase = string[];
interface Vocabulary {
  weightless: string[];
  light: string[];
  meanings: [typed: Phrase[], meant: Phrase[]][];
}

/** One way to have a term: with a word of each of these families. */
export interface Reading {
  families: Family[];
  worth: number;
}

export interface Term {
  /** The word itself, or what it starts, or what it is a slip for. */
  own: Reading[];
  synonyms: Reading[];
  misspelt: boolean;
}

const headOf = (word: string) => [...word].slice(0, HEAD).join("");
const filedWith = async (word: string) =>
  (await site.lookUp<Family[]>("search/words", headOf(word))) ?? [];

/** Snowball ran on the book's own words. Any other is taken for the longest stem that starts it. */
function familiesOf(word: string, filed: Family[]): Family[] {
  const known = filed.filter(([, forms]) => forms.some((form) => stem(form) === stem(word)));
  if (known.length || /\d/.test(word)) return known;
  // A stem's last vowel can change: `move` and `moving`, `carri` and `carrying`.
  const root = ([stem]: Family) => (stem.length > HEAD ? stem.replace(/[ei]$/, "") : stem);
  return filed
    .filter((family) => word.startsWith(root(family)))
    .filter((family) => word.length - root(family).length <= LONGEST_ENDING)
    .sort((a, b) => root(b).length - root(a).length)
    .slice(0, 1);
}

function termOf(word: string, same: Family[], filed: Family[], last: boolean): Term {
  const having = (test: (form: string) => boolean) =>
    filed
      .filter(([, forms]) => forms.some(test))
      .map((family) => ({ families: [family], worth: UNSURE }));
  const own = same.map((family) => ({ families: [family], worth: 1 }));
  const said = same.some(([, forms, postings]) => postings.length && forms.includes(word));
  if (last || !said) own.push(...having((form) => form.startsWith(word)));
  const misspelt = !own.length;
  if (!said && word.length > 4) own.push(...having((form) => nearlyStarts(form, word, true)));
  if (!own.length && word.length > 6) own.push(...having((form) => withinSlips(form, word, 2)));
  return { own, synonyms: [], misspelt };
}

async function readingOf(phrase: Phrase, worth: number): Promise<Reading> {
  const named = async (stem: string) => (await filedWith(stem)).filter(([each]) => each === stem);
  return { families: (await Promise.all(phrase.map(named))).flat(), worth };
}

/** Words that only make a question are left out, unless there are no others. */
export async function termsOf(text: string): Promise<Term[]> {
  const words = [...tokens(text), ...pairs(text)].slice(0, MOST_WORDS);
  const [vocabulary, ...filed] = await Promise.all([
    site.lookUp<Vocabulary>("search/words", ""),
    ...words.map(filedWith),
  ]);
  const { weightless = [], light = [], meanings = [] } = vocabulary ?? {};
  const same = words.map((word, at) => familiesOf(word, filed[at] ?? []));
  const counts = (word: string) =>
    !weightless.includes(word) || words.every((each) => weightless.includes(each));
  const terms = words.map((word, at) =>
    counts(word)
      ? termOf(word, same[at] ?? [], filed[at] ?? [], words.length < 3 && at === words.length - 1)
      : undefined,
  );
  words.forEach((word, at) => {
    if (light.includes(word)) for (const reading of terms[at]?.own ?? []) reading.worth *= LIGHT;
  });
  const standsAt = (phrase: Phrase, start: number) =>
    phrase.every((stem, at) => same[start + at]?.some(([each]) => each === stem));
  const add = async (typed: Phrase, start: number, meant: Phrase[]) => {
    const places = typed.map((_, at) => start + at);
    // In `how far`, and even in `get back`, the phrase counts though its words may not.
    if (!places.some((at) => terms[at])) terms[start] = { own: [], synonyms: [], misspelt: false };
    const spanned = places.flatMap((at) => terms[at] ?? []);
    const worth = SYNONYM / Math.sqrt(spanned.length);
    const others = typed.length > 1 ? meant : meant.filter((phrase) => !standsAt(phrase, start));
    if (typed.length > 1)
      for (const reading of spanned.flatMap(({ own }) => own))
        reading.worth = Math.min(reading.worth, IN_PHRASE);
    const readings = await Promise.all(others.map((phrase) => readingOf(phrase, worth)));
    for (const term of spanned) term.synonyms.push(...readings);
  };
  await Promise.all(
    meanings.flatMap(([typed, meant]) =>
      typed.flatMap((phrase) =>
        words.flatMap((_, start) => (standsAt(phrase, start) ? [add(phrase, start, meant)] : [])),
      ),
    ),
  );
  return terms.filter((term) => term !== undefined);
}
