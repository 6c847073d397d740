// What a procedure asks midway. To go on, it is run again from its seed with one more answer.
import { labelOf } from "./changes";
import { holds, toNumber } from "./conversions";
import { accept, choiceIndex } from "./inputs";
import { distinguished } from "./names";
import type { AskStep, Expr, Input } from "./program";
import { nameOf } from "./records";
import type { Run, Trace } from "./run";
import { fill } from "./text";
import { own, type Part, plain, same, type Value, type Variables, wordsOf } from "./values";

/** Ends a run that `waits`, at the first question that has no answer. */
export class Waiting extends Error {
  /** What the procedures that called it have said and rolled so far, the outermost first. */
  readonly callers: { says: Part[][]; trace: Trace[] }[] = [];

  constructor(
    /** Its `id` is where the answer goes among the typed inputs. */
    readonly input: Input,
    readonly label: Part[],
    /** What the procedure has said so far. */
    readonly says: Part[][],
    /** How it came this far. */
    readonly trace: Trace[],
  ) {
    super(input.label);
  }
}

export function ask(run: Run, step: AskStep, scope: Variables, says: Part[][]): Value {
  const { name, takes } = step;
  const bound = (expr?: Expr) => (expr === undefined ? expr : (run.value(expr, scope) as number));
  const [min, max] = [bound(step.min), bound(step.max)];
  const items = step.among === undefined ? step.choices : (run.value(step.among, scope) as Value[]);
  // With one possible answer or none, there is nothing to ask.
  if (items && items.length < 2) return items[0] ?? null;
  if (min !== undefined && max !== undefined && min >= max) return max;

  const answered = (run.answered ??= []);
  const { parts } = fill(run, step.label, scope);
  const swaps = takes === "swap" ? swapsOf(step.choices ?? [], scope) : undefined;
  const input: Input = {
    id: `${name}.${answered.filter((earlier) => earlier.name === name).length + 1}`,
    label: plain(parts),
    type: items ? "choice" : takes,
    choices: swaps?.map(({ shown }) => shown) ?? (items && distinguished(items.map(nameOf))),
    default: step.default,
    optional: swaps && true,
    min,
    max,
  };
  // `spend.2` answers the second time that `spend` is asked, and `spend` every time.
  const typed = own(run.typed, input.id) ?? own(run.typed, name);
  if (typed === undefined && run.waits) throw new Waiting(input, parts, says, run.trace ?? []);

  const usual = !typed && step.default ? run.value(step.default.expr, scope) : null;
  let value: Value;
  let answer: string | undefined;
  if (swaps) value = swap(swaps, input, typed || wordsOf(usual), scope);
  else if (items) {
    const place = typed ? choiceIndex(input, accept(input, typed)) : placeOf(usual, items);
    [value, answer] = [items[place] ?? null, input.choices?.[place]];
  } else {
    value = typed ? accept(input, typed) : usual;
    if (takes === "number")
      value = Math.min(Math.max(toNumber(value, run), min ?? -Infinity), max ?? Infinity);
    else value = takes === "text" ? (value ?? "") : holds(value);
  }
  const record = { name, label: input.label, answer: answer ?? wordsOf(value) };
  answered.push(record);
  run.trace?.push({ what: "ask", ...record, ...(typed === undefined && { assumed: true }) });
  return value;
}

type Swap = { pair: [string, string]; shown: string };

function swapsOf(names: string[], scope: Variables): Swap[] {
  const told = (name: string) => `${labelOf(name)} ${nameOf(own(scope, name) ?? null)}`;
  return names.flatMap((one, place) =>
    names
      .slice(place + 1)
      .map((other) => ({ pair: [one, other], shown: `${told(one)} ↔ ${told(other)}` })),
  );
}

/** It takes a swap as it is shown, two names such as `might, wits`, or `no`. */
function swap(swaps: Swap[], input: Input, typed: string, scope: Variables): Value {
  if (/^(no)?$/i.test(typed)) return false;
  const words = typed.split(/,| and /).map((word) => word.trim());
  const isNamed = ({ pair }: Swap) =>
    words.length === 2 && pair.every((name) => words.some((word) => same(word, name)));
  const { pair } = (swaps.find(isNamed) ?? swaps[choiceIndex(input, accept(input, typed))]) as Swap;
  const [one, other] = pair;
  [scope[one], scope[other]] = [own(scope, other) ?? null, own(scope, one) ?? null];
  return pair.map(labelOf).join(" ↔ ");
}

function placeOf(wanted: Value, items: Value[]): number {
  const place = items.indexOf(wanted);
  return place < 0
    ? Math.max(
        0,
        items.findIndex((item) => same(item, wanted)),
      )
    : place;
}
