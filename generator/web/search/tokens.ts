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

/** In lower case, without accents or punctuation. A Chinese or Japanese character is a word. */
export function tokens(text: string): string[] {
  if (/^[a-z\d -]*$/i.test(text)) return text.toLowerCase().match(/\w+/g) ?? [];
  return (
    text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[\p{M}'’]/gu, "")
      .replace(/[ßæœøłđıς]/g, (letter) => RESPELT[letter] ?? letter)
      .replace(/[\u3040-\u9fff\u{20000}-\u{10ffff}]/gu, " $& ")
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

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
