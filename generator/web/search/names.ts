// Finds documents by their names, aliases, labels and headings.
import { type Doc, type Name, nameOf } from "./documents";
import type { Sentence } from "./sentences";
import { begins, nearlyStarts, pairs, stem, withinSlips } from "./tokens";
import { eachInSlices } from "./time-slices";

export interface Hit {
  doc: Doc;
  /** The alias or label that was matched, if not the name. */
  alias?: string;
  /** Gives the sentence that answers, if it was found by its text. */
  quote?(): Promise<Sentence>;
  /** Its name is what was typed. */
  exact?: boolean;
  /** It is only something like what was typed. */
  guess?: boolean;
}

/** How well a name fits, the best first. */
enum Fit {
  AsTyped,
  Same,
  Plural,
  Start,
  Words,
  Initials,
  Typo,
  Inside,
  Loose,
  TwoSlips,
  None,
}

/** `together` are the typed characters that must stay side by side. */
function fit(name: Name, typed: Name, together: string[]): Fit {
  const [{ joined, words }, wanted] = [name, typed.joined];
  const lacking = typed.letters & ~name.letters;
  // Apart from those of a plural, one letter that the name lacks can be a typo.
  const odd = lacking & ~PLURAL_LETTERS;
  const second = odd & (odd - 1);
  if (second) return second & (second - 1) ? Fit.None : twoSlips(name, typed);
  if (joined === wanted) {
    const same = name.text.toLowerCase() === typed.text.toLowerCase();
    return same ? Fit.AsTyped : wanted ? Fit.Same : Fit.None;
  }
  if (!wanted) return Fit.None;
  if (!odd) {
    if (joined[0] === wanted[0] && stem(joined) === stem(wanted)) return Fit.Plural;
    if (joined.startsWith(wanted)) return Fit.Start;
    if (typed.words.every((part) => words.some((word) => begins(word, part))))
      return together.every((pair) => joined.includes(pair)) ? Fit.Words : Fit.Loose;
    if (words.length === wanted.length && words.every((word, at) => word[0] === wanted[at]))
      return Fit.Initials;
  }
  if (wanted.length > 2 && nearlyStarts(joined, wanted, true)) return Fit.Typo;
  if (wanted.length > 3 && joined.includes(wanted)) return Fit.Inside;
  const near = (part: string) => (word: string) =>
    begins(word, part) || (part.length > 3 && nearlyStarts(word, part, part.length < 6));
  if (wanted.length > 5 && nearlyStarts(joined, wanted)) return Fit.Loose;
  return typed.words.every((part) => words.some(near(part))) ? Fit.Loose : twoSlips(name, typed);
}

function twoSlips({ joined, words }: Name, typed: Name): Fit {
  const near = (part: string) => (word: string) =>
    begins(word, part) || (part.length > 5 && word.length > 6 && withinSlips(word, part, 2));
  const fits = near(typed.joined)(joined) || typed.words.every((part) => words.some(near(part)));
  return fits ? Fit.TwoSlips : Fit.None;
}

const PLURAL_LETTERS = nameOf("vies").letters;

/** Smaller is better. Names come before headings, and whatever has no typo before the rest. */
function rank(doc: Doc, how: Fit, aliased: boolean, book: string): number {
  const heading = doc.type === "heading";
  const tier = heading && how < Fit.Initials ? Fit.Words + 0.5 + how / 10 : how + +heading / 2;
  // A name as typed comes before an alias as typed, and that before a name's plural.
  const ties = +aliased * 4 + +(doc.book !== book) * 2 + +!doc.key;
  return (Math.round(tier * 10) * 8 + ties) * 100 + Math.min(doc.name.length, 99);
}

/** `book` is the one being read, which wins a tie. */
export async function byName(docs: Doc[], text: string, book: string): Promise<Hit[]> {
  const [typed, together] = [nameOf(text), pairs(text)];
  // Hits of equal rank share a list, which spares sorting thousands of them.
  const ranks = new Map<number, { how: Fit; hits: Hit[] }>();
  let best = Fit.None;
  await eachInSlices(docs, (doc) => {
    let [how, found] = [Fit.None, doc.names[0]];
    for (const name of doc.names) {
      const each = fit(name, typed, together);
      if (each < how) [how, found] = [each, name];
    }
    if (how === Fit.None) return;
    best = Math.min(best, how);
    const alias = found?.text === doc.name ? undefined : found?.text;
    const place = rank(doc, how, Boolean(alias), book);
    if (!ranks.has(place)) ranks.set(place, { how, hits: [] });
    ranks.get(place)?.hits.push({ doc, alias, exact: how <= Fit.Same, guess: how >= Fit.Loose });
  });
  // Guesses at a typo are only clutter beside what was plainly meant.
  const wanted = (how: Fit) =>
    how === Fit.Typo ? best > Fit.Same : how < Fit.Loose || best > Fit.Words;
  return [...ranks]
    .sort(([a], [b]) => a - b)
    .flatMap(([, { how, hits }]) => (wanted(how) ? hits : []));
}
