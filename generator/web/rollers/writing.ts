// The engine knows no language. What it has worked out is put into the site's here.
import { type Part, plain } from "../engine/values";
import type { Host } from "./host";

export const figure = (host: Host, number: number | string) =>
  String(number).replace(".", host.writing.point);

/** A part that is just a decimal number, yes or no was worked out: see `program/texts.py`. */
export const inLanguage = (host: Host, words: string) =>
  /^(yes|no)$/.test(words)
    ? host.word(`roll-${words}`).toLowerCase()
    : /^[-+]?\d+\.\d+$/.test(words)
      ? figure(host, words)
      : words;

function translated(host: Host, part: Part): Part {
  if (typeof part === "string") return inLanguage(host, part);
  if ("words" in part) return { ...part, words: inLanguage(host, part.words) };
  if (!("card" in part)) return part;
  const all = (parts: Part[]) => parts.map((each) => translated(host, each));
  const { says, lines } = part.card;
  const shown = lines.map((line) => ({ ...line, parts: all(line.parts) }));
  return { card: { ...part.card, says: says.map(all), lines: shown } };
}

/** `plain`, for a reader. */
export const written = (host: Host, parts: Part[]) =>
  plain(parts.map((part) => translated(host, part)));
