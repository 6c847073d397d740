// Built and run in Chromium by tests/bench/browser.py.
import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { counting } from "../engine/counting";
import { runProcedure } from "../engine/procedures";
import type { Node, Text } from "../engine/program";
import { roll } from "../engine/roll";

function perSecond(action: (count: number) => unknown): number {
  let count = 0;
  while (count < 300) action(count++);
  count = 0;
  const started = performance.now();
  while (performance.now() - started < 400) for (let n = 0; n < 20; n++) action(count++);
  return (count / (performance.now() - started)) * 1000;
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
