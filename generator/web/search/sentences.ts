// The sentence of a text that answers a query best.
import { pairs, tokens } from "./tokens";

/** The ways to have one term. Each takes some words, and each word has its forms. */
export type Sought = { words: string[][]; worth: number }[];

export interface Sentence {
  text: string;
  /** Those of its words that were sought. */
  words: string[];
  worth: number;
}

// A sentence ends with its paragraph, its item of a list, or a full stop before a capital.
const END = /\n\n+|\n(?=\d+\. )|([^\s.]{2}[.!?])\s+(?!\p{Ll})|([。！？])/gu;

function sentences(text: string): string[] {
  return text.replace(END, "$1$2\0").split("\0");
}

/** What the terms in a text are worth, which words they are, and their share of all its words. */
export function worthOf(text: string, terms: Sought[]) {
  const all = new Set([...tokens(text), ...pairs(text)]);
  const found = new Set<string>();
  const worths = terms.map((term) => {
    const had = term.filter(({ words }) => words.every((forms) => forms.some((f) => all.has(f))));
    for (const form of had.flatMap(({ words }) => words.flat())) if (all.has(form)) found.add(form);
    return Math.max(0, ...had.map(({ worth }) => worth));
  });
  const worth = worths.reduce((sum, each) => sum + each, 0);
  return { worths, worth, words: [...found], share: found.size / (all.size || 1) };
}

/** What the heading says goes without saying below it, so each sentence has half of that. */
export function bestSentence(text: string, heading: string, terms: Sought[]): Sentence {
  const given = worthOf(heading, terms).worths;
  let best: Sentence = { text: "", words: [], worth: -1 };
  for (const sentence of sentences(text)) {
    const { worths, words } = worthOf(sentence, terms);
    const worth = worths.reduce((sum, each, at) => sum + Math.max(each, (given[at] ?? 0) / 2), 0);
    if (worth > best.worth) best = { text: sentence.replace(/\s+/g, " ").trim(), words, worth };
  }
  return best;
}
