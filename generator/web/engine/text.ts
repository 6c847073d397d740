// Fills in the rolls of a text.
import { type Cell, type Emphasis, type Expr, RESULT_LENGTH, type Text } from "./program";
import type { Run } from "./run";
import {
  entriesOf,
  type EntryValue,
  type Filled,
  joined,
  type Part,
  plain,
  refuse,
  show,
  type TextValue,
  type Value,
  type Variables,
} from "./values";

/** What a link, a die or any other part counts for at the least, in characters. */
export const PART_LENGTH = 5;

export function fill(run: Run, text: Text, scope: Variables): TextValue {
  const parts: Part[] = [];
  const entries: EntryValue[] = [];
  let length = 0;
  for (const piece of text) {
    if (typeof piece === "string") {
      parts.push(parts.length ? piece : piece.trimStart());
      continue;
    }
    let value: Value = null;
    let more: Part[];
    if (piece.type === "words") more = [piece.words];
    else if (piece.type === "die") more = [{ dice: piece.source, expr: piece.expr }];
    else if (piece.type === "link") {
      const { key, name, label = name } = piece;
      more = [{ link: key, label }];
      if (piece.yields) run.yielded.push((value = { type: "entry", key, name }).key);
    } else if ("body" in piece) {
      const result = run.value(piece.expr, scope);
      const body = piece.type === "if" && !result ? piece.otherwise : piece.body;
      const texts: TextValue[] = (value = []);
      for (let left = piece.type === "if" ? 1 : run.repeats(result as number); left > 0; left--)
        texts.push(fill(run, body, scope));
      more = joined(texts.map(({ parts }) => parts));
    } else {
      more = show((value = run.value(piece.expr, scope)));
      if (addBonus(parts, more)) continue;
    }
    // What is left out takes the space before it along.
    const last = parts.at(-1);
    if (!more.length && typeof last === "string") parts.splice(-1, 1, last.trimEnd());
    for (const part of more) {
      const words = typeof part === "string" ? part : "words" in part ? part.words : "";
      length += Math.max(words.length, PART_LENGTH);
      if (length > RESULT_LENGTH) refuse("long", RESULT_LENGTH);
      parts.push(piece.emphasis ? emphasised(part, piece.emphasis) : part);
    }
    if (typeof value === "object") for (const entry of entriesOf(value)) entries.push(entry);
  }
  run.spend(parts.length >> 4);
  return { type: "text", parts: parts.filter(Boolean), entries };
}

export function fillCell(run: Run, { text, value }: Cell, scope: Variables): Filled {
  const filled: Filled = fill(run, text, scope);
  if (value !== undefined) filled.value = value;
  return filled;
}

function emphasised(part: Part, emphasis: Emphasis[]): Part {
  if (typeof part === "string") return part.trim() ? { words: part, emphasis } : part;
  return { ...part, emphasis: [...new Set([...emphasis, ...(part.emphasis ?? [])])] };
}

/** Dice with a rolled `+3` or `+d6` after them become one, so that a tap rolls the bonus too. */
function addBonus(parts: Part[], shown: Part[]): boolean {
  const gap = parts.at(-1);
  const at = parts.length - (typeof gap === "string" ? 2 : 1);
  const die = at >= 0 && parts[at];
  if (typeof die !== "object" || !("dice" in die)) return false;
  const last = shown.at(-1);
  const bonus = (typeof gap === "string" ? gap.trim() : "") + plain(shown);
  const more = typeof last === "object" && "dice" in last ? last : undefined;
  if (!(more ? bonus === `+${more.dice.replace(/^\+/, "")}` : /^[-+]\d+$/.test(bonus)))
    return false;
  parts.splice(at, 2, {
    ...die,
    dice: die.dice + bonus,
    expr: plus(die.expr, more?.expr ?? +bonus),
  });
  return true;
}

export const plus = (...args: Expr[]): Expr => ({ op: "+", args });
