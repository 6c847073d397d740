// A procedure's chance of success, counted one step at a time. Ways that agree are merged.
import { type Distribution, estimate, MOST_WAYS } from "./distribution";
import { evaluate, whole } from "./expressions";
import { bindInputs } from "./inputs";
import { Frame } from "./procedures";
import type { Procedure, Program, Step } from "./program";
import { type Memory, Run } from "./run";
import { EveryWay } from "./source";
import { asList, holds, own, type Value, type Variables } from "./values";

const MOST_WORK = 4 * MOST_WAYS;

interface Way {
  scope: Variables;
  memory: Memory;
  chance: number;
  stopped?: boolean;
}
type Counting = Generator<void, Way[]>;

const copy = ({ drawn, kept }: Memory): Memory => ({ drawn: { ...drawn }, kept: { ...kept } });

/** The distribution of the procedure's `success` step: `chances.get(1)` is its chance. */
export function* successChance(
  program: Program,
  node: Procedure,
  inputs: Variables,
  memory: Memory,
): Generator<void, Distribution> {
  const [name = "", steps = []] = node.success ?? [];
  const outcome = (scope: Variables) => Number(holds(own(scope, name) ?? null));
  try {
    const counter = new Counter(program);
    const start = yield* counter.each([{ scope: {}, memory, chance: 1 }], (run, { scope }) =>
      Object.assign(scope, bindInputs(run, node, inputs)),
    );
    const chances = new Map<number, number>();
    for (const { scope, chance } of yield* counter.steps(steps, start, 0))
      chances.set(outcome(scope), (chances.get(outcome(scope)) ?? 0) + chance);
    return { chances, exact: true };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  return yield* estimate(program, (run) => {
    Object.assign(run.memory, copy(memory));
    const frame = new Frame(run, bindInputs(run, node, inputs), false);
    frame.steps(steps);
    return outcome(frame.scope);
  });
}

/** Throws `RangeError` where there are too many ways to count. */
class Counter {
  private work = 0;
  private readonly numbers = new Map<unknown, number>();

  constructor(private readonly program: Program) {}

  *steps(steps: Step[], ways: Way[], depth: number): Counting {
    for (const step of steps) {
      const going = ways.filter((way) => !way.stopped);
      ways = [...ways.filter((way) => way.stopped), ...(yield* this.step(step, going, depth))];
    }
    return ways;
  }

  private *step(step: Step, ways: Way[], depth: number): Counting {
    // No author's name has this sign. It holds a test's result, or the rounds that are left.
    const slot = `#${depth}`;
    const set = (from: Way[], value: (run: Run, scope: Variables) => Value) =>
      this.each(from, (run, { scope }) => (scope[slot] = value(run, scope)));
    const where = (from: Way[], wanted: boolean) =>
      from.filter((way) => (!way.stopped && holds(way.scope[slot] ?? null)) === wanted);
    if (step[0] === "if") {
      ways = yield* set(ways, (run, scope) => holds(evaluate(run, step[1][1], scope)));
      const then = yield* this.steps(step[2], where(ways, true), depth + 1);
      const otherwise = yield* this.steps(step[3], where(ways, false), depth + 1);
      return yield* set([...then, ...otherwise], () => null);
    }
    if (step[0] !== "repeat" && step[0] !== "each") {
      return yield* this.each(ways, (run, way) => {
        const frame = new Frame(run, way.scope, false);
        frame.steps([step]);
        way.stopped = frame.stopped;
      });
    }
    ways = yield* set(ways, (run, scope) =>
      step[0] === "each"
        ? asList(evaluate(run, step[2], scope))
        : Math.max(0, run.repeats(whole(run, evaluate(run, step[1], scope)))),
    );
    let done: Way[] = [];
    while (ways.length) {
      done = done.concat(where(ways, false));
      ways = yield* set(where(ways, true), (_, scope) => {
        if (step[0] === "repeat") return Number(scope[slot]) - 1;
        const [item = null, ...rest] = asList(scope[slot] ?? null);
        scope[step[1]] = item;
        return rest;
      });
      ways = yield* this.steps(step[3], ways, depth + 1);
      if (step[0] === "repeat")
        ways = yield* set(ways, (run, scope) =>
          holds(evaluate(run, step[2], scope)) ? 0 : (scope[slot] ?? 0),
        );
    }
    return yield* set(done, () => null);
  }

  /** Takes each way through `action`, for every fall of its dice. */
  *each(ways: Way[], action: (run: Run, way: Way) => unknown): Counting {
    const merged = new Map<string, Way>();
    for (const from of ways) {
      const source = new EveryWay();
      const start = this.work;
      let counted = 0;
      do {
        const way = { ...from, scope: { ...from.scope }, memory: copy(from.memory) };
        const run = new Run(this.program, source, way.memory);
        if (!way.stopped) action(run, way);
        const key = this.key(way);
        way.chance = from.chance * source.chance + (merged.get(key)?.chance ?? 0);
        merged.set(key, way);
        counted += source.chance;
        const before = this.work;
        this.work += 10 + run.work;
        if (this.work >> 13 > before >> 13) yield;
        // At this pace, the ways would not come to an end in time.
        const hopeless = this.work - start > MOST_WORK / 16 && counted < 1e-4;
        if (hopeless || this.work > MOST_WORK) throw new RangeError("too many ways");
      } while (source.next());
    }
    return [...merged.values()];
  }

  /** Large values, such as a saved card, are written out only once. */
  private key({ scope, memory, stopped }: Way): string {
    const { numbers } = this;
    let key = JSON.stringify([memory, stopped]);
    for (const name in scope) {
      const value = scope[name];
      if (typeof value === "object" && !numbers.has(value)) {
        const text = JSON.stringify(value);
        if (!numbers.has(text)) numbers.set(text, numbers.size);
        numbers.set(value, numbers.get(text) ?? 0);
      }
      key += `,${name}:${typeof value === "object" ? `@${numbers.get(value)}` : JSON.stringify(value)}`;
    }
    return key;
  }
}
