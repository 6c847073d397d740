// What a procedure asks midway. To go on, it is run again from its seed with one more answer.
import { holds, toNumber } from "./conversions";
import { accept, choiceIndex } from "./inputs";
import type { AskStep, Expr, Input } from "./program";
import { nameOf } from "./records";
import type { Run } from "./run";
import { fill } from "./text";
import { own, type Part, plain, same, type Value, type Variables, wordsOf } from "./values";

/** Ends a run that `waits`, at the first question that has no answer. */
export class Waiting extends Error {
  constructor(
    /** Its `id` is where the answer goes among the typed inputs. */
    readonly input: Input,
    readonly label: Part[],
    /** What the procedure has said so far. */
    readonly says: Part[][],
  ) {
    super(input.label);
  }
}

/** Two items of one name are `Shield` and `Shield (2)`. */
function namesOf(items: Value[]): string[] {
  const counts = new Map<string, number>();
  return items.map(nameOf).map((name) => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count > 1 ? `${name} (${count})` : name;
  });
}

/** `spend.2` answers the second time that `spend` is asked, and `spend` every time. */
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
  const input: Input = {
    id: `${name}.${answered.filter((earlier) => earlier.name === name).length + 1}`,
    label: plain(parts),
    type: items ? "choice" : takes,
    choices: items && namesOf(items),
    default: step.default,
    min,
    max,
  };
  const typed = own(run.typed, input.id) ?? own(run.typed, name);
  if (typed === undefined && run.waits) throw new Waiting(input, parts, says);

  const given = typed ? accept(input, typed) : undefined;
  const usual = given === undefined && step.default ? run.value(step.default.expr, scope) : null;
  let value: Value;
  let answer: string | undefined;
  if (items) {
    const place = given === undefined ? placeOf(usual, items) : choiceIndex(input, given);
    [value, answer] = [items[place] ?? null, input.choices?.[place]];
  } else if (takes === "number")
    value = Math.min(Math.max(toNumber(given ?? usual, run), min ?? -Infinity), max ?? Infinity);
  else value = takes === "text" ? (given ?? usual ?? "") : holds(given ?? usual);
  const record = { name, label: input.label, answer: answer ?? wordsOf(value) };
  answered.push(record);
  run.trace?.push({ what: "ask", ...record, ...(typed === undefined && { assumed: true }) });
  return value;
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
