// Works out expressions, and fills in the rolls of a text.
import { rollDice } from "./dice";
import { OPERATORS } from "./operators";
import type { Cell, DiceExpr, Expr, Field, Text } from "./program";
import { Run } from "./run";
import { EveryEnd } from "./source";
import { rollTable } from "./tables";
import {
  entriesOf,
  type Filled,
  holds,
  is,
  joined,
  leadingNumber,
  own,
  type Part,
  plain,
  Refusal,
  show,
  type TextValue,
  type Value,
  type Variables,
} from "./values";

export function evaluate(run: Run, expr: Expr, scope: Variables): Value {
  if (typeof expr !== "object") return expr;
  switch (expr[0]) {
    case "dice":
      return dice(run, expr, scope).total;
    case "words":
      return expr[1];
    case "text":
      return fill(run, expr[1], scope);
    case "var":
      return own(scope, expr[1]) ?? null;
    case "entry":
      return { type: "entry", key: expr[1], name: expr[2] };
    case "get":
      return part(run, evaluate(run, expr[1], scope), expr[2], "rolled");
    case "call":
      return call(run, expr[1], expr[2], scope);
    case "op":
      return operate(run, expr, scope);
  }
}

/** `rows` picks those rows of a table without rolling. */
export function call(
  run: Run,
  key: string,
  settings: Record<string, Expr>,
  scope: Variables,
  rows?: number[],
): Value {
  const node = run.node(key);
  if (node.type === "entry") throw new Refusal(`${node.name} cannot be rolled`);
  const given: Variables = {};
  const other = node.type === "table" && !node.inputs?.some(({ id }) => id === "roll");
  for (const [name, value] of Object.entries(settings)) {
    // Other dice are rolled anew each time that the table is.
    if (name !== "roll" || !other) given[name] = evaluate(run, value, scope);
  }
  if (node.type === "procedure") return run.procedure(node, given);
  const dice = other ? own(settings, "roll") : undefined;
  return rollTable(run, node, given, { roll: dice === undefined ? dice : [dice, scope], rows });
}

function operate(run: Run, expr: ["op", string, ...Expr[]], scope: Variables): Value {
  const op = expr[1];
  const args = expr.slice(2) as Expr[];
  const first = args[0] ?? 0;
  const value = (operand: Expr) => evaluate(run, operand, scope);
  switch (op) {
    case "if":
      return value(args[holds(value(first)) ? 1 : 2] ?? 0);
    case "and":
      return holds(value(first)) && holds(value(args[1] ?? 0));
    case "or":
      return holds(value(first)) || holds(value(args[1] ?? 0));
    case "in":
      return gate(run, whole(run, value(first)), whole(run, value(args[1] ?? 0)));
    case "faces": {
      const cuts =
        args[1] === undefined ? undefined : args.slice(1).map((cut) => whole(run, value(cut)));
      const kept = dice(run, first as DiceExpr, scope, cuts).dice.filter((die) => !die.dropped);
      return kept.map((die) => die.face).sort((a, b) => b - a);
    }
    case "highest":
      return highest(run, first, scope);
    case "shown":
    case "known":
      if (typeof first === "object" && first[0] === "get") {
        const unrolled = part(run, value(first[1]), first[2], op);
        return op === "shown" ? unrolled : holds(unrolled) || unrolled === 0 || unrolled === false;
      }
      if (op === "shown") return { type: "text", parts: show(value(first)), entries: [] };
  }
  const operator = own(OPERATORS, op);
  if (!operator) throw new Refusal(`this version does not know "${op}"`);
  return operator(args.map(value), (operand) => toNumber(run, operand));
}

/** The most that an expression can come to. It rolls none of the run's dice. */
function highest(run: Run, expr: Expr, scope: Variables): number {
  const ends = new EveryEnd();
  let most = -Infinity;
  do {
    const trial = new Run(run.program, ends);
    trial.depth = run.depth;
    most = Math.max(most, toNumber(trial, evaluate(trial, expr, scope)));
    run.spend(trial.work + 10);
  } while (ends.next());
  return most;
}

function dice(run: Run, expr: DiceExpr, scope: Variables, cuts?: number[]) {
  const count = whole(run, evaluate(run, expr[1], scope));
  const sides = whole(run, evaluate(run, expr[2], scope));
  const rolled = rollDice(run.source, count, sides, expr[3], cuts);
  const { dice, total } = rolled;
  run.spend(dice.length);
  run.rolled++;
  run.trace?.push({ what: "dice", sides, fudge: expr[3]?.fudge, dice, total });
  return rolled;
}

function gate(run: Run, ways: number, of: number): boolean {
  if (of < 1) throw new Refusal("nothing can be divided by zero");
  if (ways <= 0 || ways >= of) return ways > 0;
  const face = run.source.gate(ways, of);
  run.rolled++;
  run.trace?.push({ what: "chance", ways, of, face, held: face <= ways });
  return face <= ways;
}

export function toNumber(run: Run, value: Value): number {
  if (typeof value === "number") return value;
  if (value === null || typeof value === "boolean") return Number(value);
  const cell = is(value, "row") ? value.cell : undefined;
  if (cell?.value !== undefined) return toNumber(run, evaluate(run, cell.value, {}));
  const words = plain(show(value));
  const found = BLANK.test(words) ? 0 : leadingNumber(words);
  if (found === undefined) throw new Refusal(`"${words}" is not a number`);
  return found;
}

export const whole = (run: Run, value: Value) => Math.floor(toNumber(run, value) + 1e-7);

const BLANK = /^[-–—]?$/;

/** `shown` leaves a number or dice as it is written, and `known` rolls nothing at all. */
type Reading = "rolled" | "shown" | "known";

/** `value.name` */
function part(run: Run, value: Value, name: string, reading: Reading): Value {
  if (Array.isArray(value)) {
    const parts = value.map((item) => part(run, item, name, reading));
    return name === "entries" ? parts.flat() : parts;
  }
  if (is(value, "card")) return own(value.steps, name) ?? (name === "name" ? value.name : null);
  if (is(value, "group")) return field(run, own(value.fields, name), reading);
  if (is(value, "row")) {
    const cell = own(value.cells, name);
    if (cell) return read(run, cell, reading);
    if (name === "total") return value.total;
  }
  const entries = entriesOf(value);
  if (name === "entries" || !entries[0]) return name === "entries" ? entries : null;
  if (name === "name") return entries[0].name;
  const node = run.node(entries[0].key);
  return node.type === "entry" ? field(run, own(node.fields, name), reading) : null;
}

function field(run: Run, value: Field | undefined, reading: Reading): Value {
  if (value === undefined) return null;
  if (Array.isArray(value)) return value.map((item) => field(run, item, reading));
  if ("group" in value) return { type: "group", fields: value.group };
  if (reading === "known" && value.text.some((piece) => typeof piece !== "string")) return true;
  return read(run, fillCell(run, value, {}), reading);
}

function read(run: Run, { value, ...text }: Filled, reading: Reading): Value {
  if (value !== undefined && reading === "rolled") return evaluate(run, value, {});
  return BLANK.test(plain(text.parts)) ? null : text;
}

export function fillCell(run: Run, cell: Cell, scope: Variables): Filled {
  const text = fill(run, cell.text, scope);
  return cell.value === undefined ? text : { ...text, value: cell.value };
}

/** Dice with a rolled `+3` or `+d6` after them become one, so that a tap rolls the bonus too. */
function addBonus(parts: Part[], value: Value): boolean {
  const gap = typeof parts.at(-1) === "string" ? String(parts.at(-1)).trim() : undefined;
  const at = parts.length - (gap === undefined ? 1 : 2);
  const die = parts[at];
  if (typeof die !== "object" || !("dice" in die)) return false;
  const shown = show(value);
  const [bonus, last] = [(gap ?? "") + plain(shown), shown.at(-1)];
  const more = typeof last === "object" && "dice" in last ? last : undefined;
  if (!(more ? bonus === `+${more.dice.replace(/^\+/, "")}` : /^[-+]\d+$/.test(bonus)))
    return false;
  const expr: Expr = ["op", "+", die.expr, more?.expr ?? Number(bonus)];
  parts.splice(at, 2, { dice: die.dice + bonus, expr });
  return true;
}

export function fill(run: Run, text: Text, scope: Variables): TextValue {
  const filled: TextValue = { type: "text", parts: [], entries: [] };
  const add = (parts: Part[], from: Value) => {
    // What is left out takes the space before it along.
    const last = filled.parts.at(-1);
    if (!parts.length && typeof last === "string") filled.parts.splice(-1, 1, last.trimEnd());
    filled.parts.push(...parts);
    filled.entries.push(...entriesOf(from));
  };
  for (const piece of text) {
    if (typeof piece === "string") {
      filled.parts.push(filled.parts.length ? piece : piece.trimStart());
    } else if (piece[0] === "link") {
      const [, key, name, label, yields] = piece;
      if (yields) run.yielded.add(key);
      add([{ link: key, label: label || name }], yields ? { type: "entry", key, name } : null);
    } else if (piece[0] === "die") {
      filled.parts.push({ dice: piece[1], expr: piece[2] });
    } else {
      const value = evaluate(run, piece[2], scope);
      if (piece[0] === "roll") {
        if (!addBonus(filled.parts, value)) add(show(value), value);
      } else {
        const times = piece[0] === "if" ? 1 : run.repeats(whole(run, value));
        const body = piece[0] === "if" && !holds(value) ? piece[4] : piece[3];
        const texts = Array.from({ length: times }, () => fill(run, body, scope));
        add(joined(texts.map(({ parts }) => parts)), texts);
      }
    }
  }
  run.spend(filled.parts.length >> 4);
  filled.parts = filled.parts.filter((each) => each !== "");
  return filled;
}

/** Naming a row that is just a number or dice names the number, so that it is rolled only once. */
export function settle(run: Run, value: Value): Value {
  if (Array.isArray(value)) return value.map((item) => settle(run, item));
  if (!is(value, "row") || !value.cell) return value;
  const numeric = value.cell.value !== undefined || /^[-+]?[\d.]+$/.test(plain(value.parts));
  return numeric ? toNumber(run, value) : value;
}
