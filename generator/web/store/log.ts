// The reader's latest rolls.
import type { Logged } from "./contents";

const MOST_ROLLS = 100;

/** The latest of these, each once. */
export function joinLogs(...logs: Logged[][]): Logged[] {
  const rolls = new Map(logs.flat().map((roll) => [`${roll.time} ${roll.text}`, roll]));
  return [...rolls.values()].sort((a, b) => b.time - a.time).slice(0, MOST_ROLLS);
}

/** The parts of a roll's address: the top of the site where it was made, and what was rolled. */
export function addressOf({ url = "" }: Logged) {
  const [, root, key, fragment = ""] =
    /^([^#]*?\/)([^/#]+\/[^/#]+\/[^/#]+?)(?:\/|\/index\.html|\.html)(#.*)?$/.exec(url) ?? [];
  try {
    return root && key ? { path: new URL(root).pathname, key: decodeURI(key), fragment } : null;
  } catch {
    return null;
  }
}
