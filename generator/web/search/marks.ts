// Shows where a text matches.
import { h } from "../site/dom";
import { begins, nearlyStarts, tokens } from "./tokens";

const WORD = /([\u3040-\u9fff]|[\p{L}\p{N}][\p{L}\p{N}\p{M}'’]*)/u;
const [BEFORE, LONGEST] = [40, 220];

type Test = (word: string) => boolean;

/** Passes a word of a name that one of the typed words starts, or nearly is. */
export const like = (typed: string[]) => (word: string) =>
  typed.some((part) =>
    part.length < 3 && typed.length > 1
      ? word === part
      : begins(word, part) || (part.length > 4 && nearlyStarts(word, part, true)),
  );

export function marked(text: string, test: Test): (Node | string)[] {
  return text
    .split(WORD)
    .map((part, at) => (at % 2 && tokens(part).some(test) ? h("mark", {}, part) : part));
}

/** A long sentence is cut, from just before its first match. */
export function shortened(text: string, test: Test): string {
  const parts = text.split(WORD);
  const first = parts.findIndex((part) => tokens(part).some(test));
  const start = parts.slice(0, Math.max(first, 0)).join("").length;
  const from = start > BEFORE && text.length > LONGEST ? start - BEFORE : 0;
  const cut = text.slice(from, from + LONGEST) + (text.length > from + LONGEST ? "…" : "");
  return from ? `…${cut.replace(/^\S{0,20}\s/, "")}` : cut;
}
