// What goes through every way that dice can fall, or through a list. Few tables need it.
import { derive } from "./derived";
import { distribution } from "./distribution";
import type { Counting } from "./run";
import { EveryEnd } from "./source";

export const counting: Counting = {
  derive,
  chances: (run, expr, scope) => distribution(run, expr, scope).chances,

  highest(run, expr, scope) {
    const ends = new EveryEnd();
    let most = -Infinity;
    do {
      const trial = run.fork(ends);
      most = Math.max(most, trial.value(expr, scope) as number);
      run.spend(trial.work + 10);
    } while (ends.next());
    return most;
  },
};
