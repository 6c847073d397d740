// Built and run in Chromium by tests/bench/browser.py.
import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import type { Node, Text } from "../engine/program";
import { roll } from "../engine/roll";

function perSecond(action: (count: number) => unknown): number {
  let count = 0;
  const started = performance.now();
  while (performance.now() - started < 400) for (let n = 0; n < 20; n++) action(count++);
  return (count / (performance.now() - started)) * 1000;
}

Object.assign(window, {
  ours(nodes: Node[], target: string | Text) {
    const byKey = new Map(nodes.map((node) => [node.key, node]));
    return perSecond((count) => roll((key) => byKey.get(key), target, { seed: String(count) }));
  },
  /** Parsing is part of its roll, so it is also timed with that done once, as Rollbook's is. */
  theirs(notation: string) {
    const parsed = new DiceRoll(notation);
    return Math.max(
      perSecond(() => new DiceRoll(notation).total),
      perSecond(() => parsed.roll() && parsed.total),
    );
  },
});
