// Built and run in Chromium by tests/bench/browser.py.
import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { counting } from "../engine/counting";
import { runProcedure } from "../engine/procedures";
import type { Node, Text } from "../engine/program";
import { roll } from "../engine/roll";

/** The best of several short rounds, since compiling and other programs slow some of them. */
function perSecond(action: (count: number) => unknown): number {
  const rates = Array.from({ length: 12 }, () => {
    let count = 0;
    const started = performance.now();
    while (performance.now() - started < 50) for (let n = 0; n < 20; n++) action(count++);
    return (count / (performance.now() - started)) * 1000;
  });
  return Math.max(...rates);
}

Object.assign(window, {
  ours(nodes: Node[], target: string | Text) {
    const byKey = new Map(nodes.map((node) => [node.key, node]));
    const program = Object.assign((key: string) => byKey.get(key), { runProcedure, counting });
    return perSecond((count) => roll(program, target, { seed: String(count) }));
  },
  /** As its manual calls it, and with the parsing done once, as Rollbook's is. */
  theirs(notation: string) {
    const parsed = new DiceRoll(notation);
    return [
      perSecond(() => new DiceRoll(notation).total),
      perSecond(() => parsed.roll() && parsed.total),
    ];
  },
});
