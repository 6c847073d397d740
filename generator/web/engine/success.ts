// A procedure's chance of success, counted one step at a time. Ways that agree are merged.
import { withCopies } from "./copies";
import { add, type Distribution, estimate, MOST_WAYS, tally } from "./distribution";
import { Evaluation } from "./evaluate";
import { bindInputs } from "./inputs";
import { keepInputs } from "./pools";
import { Frame, rollCard } from "./procedures";
import type { Procedure, Step } from "./program";
import type { Answered, Memory, Program, Run } from "./run";
import { EveryWay, seeded } from "./source";
import type { Value, Variables } from "./values";

const MOST_WORK = 4 * MOST_WAYS;

interface Way {
  scope: Variables;
  memory: Memory;
  chance: number;
  stopped?: boolean;
}
/** Takes one way through `action`, with the answers given and with cards of its own. */
type Play = (run: Run, scope: Variables, action: () => unknown) => void;
type Counting = Generator<void, Way[]>;

const copy = ({ drawn, kept }: Memory): Memory => ({ drawn: { ...drawn }, kept: { ...kept } });

export interface SuccessChance extends Distribution {
  /** The answers that it rests on, by question. */
  assumes: [label: string, answers: string[]][];
}

/** The distribution of the procedure's `success` step: `chances.get(1)` is its chance. */
export function* successChance(
  program: Program,
  node: Procedure,
  inputs: Variables,
  memory: Memory,
  typed?: Record<string, string>,
): Generator<void, SuccessChance> {
  const { test = false, steps, changes } = node.success ?? {};
  const heard = new Map<string, [label: string, answers: Set<string>]>();
  const hear = ({ name, label, answer }: Answered) =>
    heard.set(name, [
      heard.get(name)?.[0] ?? label,
      (heard.get(name)?.[1] ?? new Set<string>()).add(answer),
    ]);
  const assumes = (): SuccessChance["assumes"] =>
    [...heard.values()].map(([label, answers]) => [label, [...answers].sort()]);
  const play: Play = (run, scope, action) => {
    run.typed = typed;
    if (changes) withCopies(run, scope);
    keepInputs(run, node, scope);
    action();
    run.answered?.forEach(hear);
  };
  const first = new Evaluation(program, seeded(""));
  // The test only reads a step.
  const outcome = (scope: Variables) => Number(first.value(test, scope));
  // An answer such as `spend.2` goes by how often it was asked, which only a whole run knows.
  if (!steps || Object.keys(typed ?? {}).some((id) => id.includes("."))) {
    const whole = yield* tally(first, (run) => {
      Object.assign(run.memory, copy(memory));
      run.typed = typed;
      const card = rollCard(run, node, inputs, false);
      run.answered?.forEach(hear);
      return outcome(card.steps);
    });
    return { ...whole, assumes: assumes() };
  }
  try {
    const counter = new Counter(first, play);
    const start = yield* counter.each([{ scope: {}, memory, chance: 1 }], (run, { scope }) =>
      Object.assign(scope, bindInputs(run, node, inputs)),
    );
    const chances = new Map<number, number>();
    for (const { scope, chance } of yield* counter.steps(steps, start, 0))
      add(chances, outcome(scope), chance);
    return { chances, exact: true, assumes: assumes() };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  const estimated = yield* estimate(first, (run) => {
    Object.assign(run.memory, copy(memory));
    const frame = new Frame(run, bindInputs(run, node, inputs), false);
    play(run, frame.scope, () => frame.steps(steps));
    return outcome(frame.scope);
  });
  return { ...estimated, assumes: assumes() };
}

/** Throws `RangeError` where there are too many ways to count. */
class Counter {
  private work = 0;
  private readonly numbers = new Map<unknown, number>();

  constructor(
    private readonly first: Run,
    private readonly play: Play,
  ) {}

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
      from.filter((way) => (!way.stopped && Boolean(way.scope[slot])) === wanted);
    if (step.type === "if") {
      ways = yield* set(ways, (run, scope) => run.value(step.expr, scope));
      const then = yield* this.steps(step.steps, where(ways, true), depth + 1);
      const otherwise = yield* this.steps(step.otherwise, where(ways, false), depth + 1);
      return yield* set([...then, ...otherwise], () => null);
    }
    // The compiler adds a `no` without a source where nothing reads a name any more.
    if (step.type === "set" && step.expr === false && !step.source)
      return this.without(step.name, ways);
    if (step.type !== "repeat" && step.type !== "each") {
      return yield* this.each(ways, (run, way) => {
        const frame = new Frame(run, way.scope, false);
        frame.steps([step]);
        way.stopped = frame.stopped;
      });
    }
    const unlessEmpty = (items: Value[]) => (items.length ? items : null);
    ways = yield* set(ways, (run, scope) =>
      step.type === "each"
        ? unlessEmpty(run.value(step.items, scope) as Value[])
        : Math.max(0, run.repeats(run.whole(step.times, scope))),
    );
    let done: Way[] = [];
    while (ways.length) {
      done = done.concat(where(ways, false));
      ways = yield* set(where(ways, true), (_, scope) => {
        if (step.type === "repeat") return Number(scope[slot]) - 1;
        const [item = null, ...rest] = scope[slot] as Value[];
        scope[step.name] = item;
        return unlessEmpty(rest);
      });
      ways = yield* this.steps(step.steps, ways, depth + 1);
      if (step.type === "repeat")
        ways = yield* set(ways, (run, scope) =>
          run.value(step.until, scope) ? 0 : (scope[slot] ?? 0),
        );
    }
    return yield* set(done, () => null);
  }

  private without(name: string, ways: Way[]): Way[] {
    const merged = new Map<string, Way>();
    for (const from of ways) {
      const way = { ...from, scope: { ...from.scope } };
      Reflect.deleteProperty(way.scope, name);
      this.merge(merged, way, from.chance);
    }
    this.work += ways.length;
    return [...merged.values()];
  }

  private merge(merged: Map<string, Way>, way: Way, chance: number): void {
    const key = this.key(way);
    way.chance = chance + (merged.get(key)?.chance ?? 0);
    merged.set(key, way);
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
        const run = this.first.fork(source, way.memory);
        if (!way.stopped) this.play(run, way.scope, () => action(run, way));
        this.merge(merged, way, from.chance * source.chance);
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
