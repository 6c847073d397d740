// The engine as Python calls it, inside an embedded V8: JSON in and JSON out.
import { counting } from "../engine/counting";
import { distribution, finish, tally } from "../engine/distribution";
import { Evaluation } from "../engine/evaluate";
import { accept, bindInputs } from "../engine/inputs";
import { rowChances } from "../engine/odds";
import { runProcedure } from "../engine/procedures";
import type { Expr, Input, Key, Node, Text } from "../engine/program";
import { Waiting } from "../engine/questions";
import { changesIn, everyRecord, told } from "../engine/records";
import { type Request, roll } from "../engine/roll";
import type { Memory, Program, Run, Trace } from "../engine/run";
import { seeded } from "../engine/source";
import { successChance } from "../engine/success";
import { parseSum } from "../engine/typed";
import { is, plain, Refusal, show, type Value, type Variables, wordsOf } from "../engine/values";

const SAMPLE_WORK = 250_000;
const FEWEST_SAMPLES = 20;

/** Python answers it by loading that node, and asks again. */
class Lacking extends Error {}

const nodes = new Map<Key, Node | undefined>();
const program: Program = (key) => {
  if (!nodes.has(key)) throw new Lacking(key);
  return nodes.get(key);
};
Object.assign(program, { runProcedure, counting });
const fresh = (): Memory => ({ drawn: {}, kept: {} });

/** `typed` holds inputs and answers as the user typed them, by id. */
type Ask = Request & { target: Key | Text };

function inputsOf({ target, typed = {}, inputs }: Omit<Ask, "seed">): Variables {
  const node = typeof target === "string" ? program(target) : undefined;
  const declared = node && node.type !== "entry" ? (node.inputs ?? []) : [];
  const given = declared.filter(({ id }) => Object.hasOwn(typed, id));
  return {
    ...inputs,
    ...Object.fromEntries(given.map((input) => [input.id, accept(input, typed[input.id] ?? "")])),
  };
}

/** The record with its result as plain `text`. */
function worded(record: Trace): object {
  const shown =
    record.what === "row" ? record.parts : record.what === "step" ? show(record.value) : [];
  const text = plain(shown).replaceAll("\n", " ");
  return {
    ...record,
    parts: undefined,
    value: undefined,
    card: undefined,
    change: undefined,
    text,
    children: record.children?.map(worded),
  };
}

function outcome(value: Value, run: Run): number | boolean | string {
  if (typeof value === "number" || typeof value === "boolean") return value;
  const amount = is(value, "row") ? value.cell?.value : undefined;
  return amount === undefined ? wordsOf(value) : outcome(run.value(amount, {}), run);
}

const calls = {
  /** One result a seed, up to one that asks a `question`. `answers` are for the first seed alone.
   * Decks and kept inputs carry over from each to the next. */
  roll(
    ask: Ask & {
      seeds: string[];
      brief: boolean;
      answers?: Record<string, string>;
      goesOn?: boolean;
    },
  ) {
    const inputs = inputsOf(ask);
    let { memory } = ask;
    const results: object[] = [];
    try {
      for (const seed of ask.seeds) {
        // What was typed for a kept input is only where the tracker starts.
        for (const name of Object.keys(((results.length || ask.goesOn) && memory?.kept) || {}))
          Reflect.deleteProperty(inputs, name.slice(name.indexOf("/") + 1));
        const typed = results.length ? ask.typed : { ...ask.typed, ...ask.answers };
        const result = roll(program, ask.target, { ...ask, seed, inputs, memory, typed });
        memory = result.memory;
        const changes = told(changesIn(result.trace).map(({ change }) => change));
        const answers = everyRecord(result.trace).filter(({ what }) => what === "ask");
        const shown = ask.brief
          ? { trace: [], value: null, parts: [] }
          : { trace: result.trace.map(worded) };
        results.push({ ...result, ...shown, changes, answers });
      }
    } catch (error) {
      if (!(error instanceof Waiting)) throw error;
      results.push({ question: error.input, says: error.says.map(plain) });
    }
    return results;
  },

  /** How often each row and each entry comes up in so many fresh rolls, or fewer large ones.
   * After the first `sure` rolls, one that is refused gives nothing, as it does in play. */
  sample(ask: Ask & { count: number; sure?: number }) {
    const [inputs, rows, entries] = [
      inputsOf(ask),
      new Map<number, number>(),
      new Map<Key, number>(),
    ];
    let [index, work] = [0, 0];
    for (; index < ask.count && (work < SAMPLE_WORK || index < FEWEST_SAMPLES); index++) {
      try {
        const result = roll(program, ask.target, { seed: `${ask.seed}-${index}`, inputs });
        work += result.work;
        for (const row of result.rows) rows.set(row, (rows.get(row) ?? 0) + 1);
        for (const key of result.entries) entries.set(key, (entries.get(key) ?? 0) + 1);
      } catch (error) {
        if (!(error instanceof Refusal) || index < (ask.sure ?? ask.count)) throw error;
        work += SAMPLE_WORK;
      }
    }
    return { rows: [...rows], entries: [...entries], count: index };
  },

  /** A number or yes/no goes by its value, as does a row that is one. All else goes by its words. */
  distribution({ expr }: { expr: Expr }) {
    const from = new Evaluation(program, seeded(""));
    const summed = typeof expr === "object" && ["+", "-", "dice"].includes(expr.op);
    const { chances, exact } = summed
      ? distribution(from, expr)
      : finish(tally(from, (run) => outcome(run.value(expr, {}), run)));
    return { chances: [...chances], exact };
  },

  /** For a procedure, the chance of success; for a table, of each row on its next roll. */
  chances(ask: Ask & { target: Key; modifier?: number }) {
    const [node, memory] = [program(ask.target), { ...fresh(), ...ask.memory }];
    if (node?.type === "table") {
      const run = new Evaluation(program, seeded(""), memory);
      return rowChances(run, node, bindInputs(run, node, inputsOf(ask)), ask.modifier ?? 0);
    }
    if (node?.type !== "procedure" || !node.success) return null;
    const { chances, exact, assumes } = finish(
      successChance(program, node, inputsOf(ask), memory, ask.typed),
    );
    return { chance: chances.get(1) ?? 0, exact, ...(assumes.length && { assumes }) };
  },

  inputs: inputsOf,

  /** Refuses an answer that the question does not take. */
  accept: ({ input, typed }: { input: Input; typed: string }) => accept(input, typed),

  parse: ({ typed }: { typed: string }) => parseSum(typed) ?? null,
};

Object.assign(globalThis, {
  load(loaded: [Key, string | null][]): void {
    for (const [key, json] of loaded) nodes.set(key, json ? JSON.parse(json) : undefined);
  },
  forget: () => nodes.clear(),
  ask(name: keyof typeof calls, json: string): string {
    try {
      return JSON.stringify({ answer: calls[name](JSON.parse(json)) });
    } catch (error) {
      if (error instanceof Lacking) return JSON.stringify({ lacks: error.message });
      if (error instanceof Refusal)
        return JSON.stringify({ refusal: error.message, parts: error.parts });
      throw error;
    }
  },
});
