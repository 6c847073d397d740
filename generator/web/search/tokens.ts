// Text as the words that search compares. rollbook/render/search/tokens.py does the same.

const RESPELT: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ı: "i",
  ς: "σ",
};
const UNSPACED = /[\u3040-\u9fff\u{20000}-\u{10ffff}]+/gu;
const ELIDED =
  /(^|[^\p{L}\p{N}])([cdjlmnst]|\p{L}*qu|un|(?:a|da|de|ne|su)ll)['’](?=[\p{L}\p{N}]{2})/gu;
const hiragana = (katakana: string) => String.fromCharCode(katakana.charCodeAt(0) - 0x60);

/** In lower case, without accents or punctuation. A Chinese or Japanese character is a word. */
export function tokens(text: string): string[] {
  if (/^[a-z\d -]*$/i.test(text)) return text.toLowerCase().match(/\w+/g) ?? [];
  return (
    text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/\p{M}/gu, "")
      .replace(ELIDED, "$1$2 ")
      .replace(/['’]/g, "")
      .replace(/[\u30a1-\u30f6]/g, hiragana)
      .replace(/[ßæœøłđıς]/g, (letter) => RESPELT[letter] ?? letter)
      .replace(UNSPACED, (run) => ` ${[...run].join(" ")} `)
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** Each two Chinese or Japanese characters that stand together, as most of their words do. */
export function pairs(text: string): string[] {
  return (text.normalize("NFKC").match(UNSPACED) ?? [])
    .map(tokens)
    .flatMap((run) => run.slice(1).map((second, at) => run[at] + second));
}

/** `Über` as `Ueber`. */
export const spelledOut = (text: string) => text.normalize("NFD").replace(/([aou])\u0308/gi, "$1e");

/** The same for an English word and its plural: `knife` and `knives`, `body` and `bodies`. */
export function stem(word: string): string {
  if (word.length < 3) return word;
  let end = word.length;
  if (word[end - 1] === "s" && word[end - 2] !== "s") end--;
  if (word[end - 1] === "e") end--;
  const last = word[end - 1];
  return word.slice(0, end - 1) + (last === "y" ? "i" : last === "v" ? "f" : last);
}

/** Whether a word is what a typed one starts, or its singular. */
export function begins(word: string, typed: string): boolean {
  return word[0] === typed[0] && (word.startsWith(typed) || stem(word) === stem(typed));
}

/** Whether so many wrong, missing, extra or swapped letters, or fewer, make one of the other. */
export function withinSlips(word: string, typed: string, slips: number): boolean {
  if (word === typed) return true;
  if (!slips || Math.abs(word.length - typed.length) > slips) return false;
  let at = 0;
  while (word[at] === typed[at]) at++;
  const fits = (skipTyped: number, skipWord: number) =>
    withinSlips(word.slice(at + skipWord), typed.slice(at + skipTyped), slips - 1);
  const swapped = word[at] === typed[at + 1] && word[at + 1] === typed[at];
  return fits(1, 1) || fits(1, 0) || fits(0, 1) || (swapped && fits(2, 2));
}

/** Whether `word` starts with `typed`, but for one wrong, missing, extra or swapped letter. */
export function nearlyStarts(word: string, typed: string, whole = false): boolean {
  const longer = word.length - typed.length;
  if (longer < -1 || (whole && longer > 1)) return false;
  let at = 0;
  while (at < typed.length && word[at] === typed[at]) at++;
  const fits = (skipTyped: number, skipWord: number) =>
    (!whole || longer === skipWord - skipTyped) &&
    word.startsWith(typed.slice(at + skipTyped), at + skipWord);
  const swapped = word[at] === typed[at + 1] && word[at + 1] === typed[at];
  return fits(1, 1) || fits(1, 0) || fits(0, 1) || (swapped && fits(2, 2));
}
