// Shows where a text matches.
import { h } from "../site/dom";
import { begins, nearlyStarts, tokens } from "./tokens";

const WORD = /([\u3040-\u9fff]|[\p{L}\p{N}][\p{L}\p{N}\p{M}'’]*)/u;
const [BEFORE, LONGEST] = [40, 150];

/** Which of the typed words a word of the text answers, or -1. */
function answers(word: string, typed: string[]): number {
  const plain = tokens(word).join("");
  return typed.findIndex((part) =>
    part.length < 3 && typed.length > 1
      ? plain === part
      : begins(plain, part) || (part.length > 4 && nearlyStarts(plain, part, true)),
  );
}

export function marked(text: string, typed: string[]): (Node | string)[] {
  return text
    .split(WORD)
    .map((part, at) => (at % 2 && answers(part, typed) >= 0 ? h("mark", {}, part) : part));
}

/** The paragraph or row that has most of the typed words, from just before the first. */
export function excerpt(text: string, typed: string[]): string {
  const heads = typed.map((part) => part.slice(0, 3));
  let best = { score: 0, line: text.split("\n\n", 1)[0] ?? "", start: 0 };
  for (const line of text.split("\n\n")) {
    const plain = tokens(line).join(" ");
    if (heads.filter((head) => plain.includes(head)).length <= best.score - 1) continue;
    const parts = line.split(WORD);
    const found = parts.map((part, at) => (at % 2 ? answers(part, typed) : -1));
    const had = [...new Set(found)].filter((which) => which >= 0);
    const score = had.length + +plain.includes(typed.join(" "));
    if (score <= best.score) continue;
    // The longest word is the most telling.
    const [telling] = had.sort((a, b) => (typed[b]?.length ?? 0) - (typed[a]?.length ?? 0));
    best = { score, line, start: parts.slice(0, found.indexOf(telling ?? 0)).join("").length };
    if (score > typed.length) break;
  }
  const { line, start } = best;
  const from = start > BEFORE && line.length > LONGEST ? start - BEFORE : 0;
  const cut = line.slice(from, from + LONGEST) + (line.length > from + LONGEST ? "…" : "");
  return from ? `…${cut.replace(/^\S{0,20}\s/, "")}` : cut;
}
