// The value of a step that the reader has locked, typed in or picked from its table.
import { call } from "./evaluate";
import type { Expr, Row } from "./program";
import type { Choice, Run } from "./run";
import { leadingNumber, refuse, same, type Value, type Variables } from "./values";

export function chosenValue(run: Run, choice: Choice, expr: Expr, scope: Variables): Value {
  if ("value" in choice) return choice.value;
  const target = typeof expr === "object" && expr.op === "call" ? expr : undefined;
  const table = target && run.node(target.key);
  const pick = (rows: number[]) => (target ? call(run, target, scope, rows) : null);
  if ("rows" in choice) return pick(choice.rows);
  const { typed } = choice;
  const number = /^[-+]?[\d.]+$/.test(typed) ? leadingNumber(typed) : undefined;
  if (number !== undefined || table?.type !== "table") {
    return number ?? (/^(yes|no)$/i.test(typed) ? typed.toLowerCase() === "yes" : typed);
  }
  const names = (table.rows ?? []).map(nameOf);
  return pick(
    typed.split(/\s*,\s*/).map((word) => {
      const row = names.findIndex((name) => same(name, word));
      return row < 0 ? refuse("no-such-row", table.name, word) : row;
    }),
  );
}

/** The entry that a row starts with, or its first words. */
function nameOf({ cells }: Row): Value {
  let words = "";
  for (const piece of cells[0]?.text ?? []) {
    if (typeof piece === "string") words += piece;
    else if (piece.type === "words") words += piece.words;
    else if (piece.type === "link" && !words) return { ...piece, type: "entry" };
    else break;
  }
  return words || null;
}
