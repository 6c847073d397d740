// The lines of a card.
import type { Expr, Line, Text } from "./program";
import { type CardLine, type Part, plain, show, type Value, type Variables } from "./values";

/** `slot` tells the rolls of one card apart, for a sheet to keep them. */
type Evaluate = (expr: Expr, scope: Variables, slot: string) => Value;

export function cardLine(
  { text, each, ...line }: Line,
  scope: Variables,
  value: Evaluate,
): CardLine {
  const slot = `:${line.label}`;
  const filled = (text: Text, names = scope, at = slot) =>
    show(value({ op: "text", text }, names, at));
  if (!each) return { ...line, parts: filled(text) };
  const items = (value(each.items, scope, `${slot}#`) as Value[])
    .map((item, place) => filled(text, { ...scope, [each.name]: item }, `${slot}#${place}`))
    .filter((parts) => plain(parts));
  if (!items.length) return { ...line, parts: filled(each.otherwise) };
  const parts = items.flatMap((item, place) => (place ? ["\n", ...item] : item));
  return { ...line, parts, list: true };
}

/** The items of a line that is a `list`. */
export function itemsOf(parts: Part[]): Part[][] {
  const items: Part[][] = [[]];
  for (const part of parts) {
    if (part === "\n") items.push([]);
    else items.at(-1)?.push(part);
  }
  return items;
}
