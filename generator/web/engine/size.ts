// How long a value is once it is written out. A step that holds itself twice doubles at no cost.
import { PART_LENGTH } from "./text";
import { is, type Part, type Value } from "./values";

const known = new WeakMap<object, number>();

const sum = <T>(items: T[], size: (item: T) => number) =>
  items.reduce((total, item) => total + size(item), PART_LENGTH);

const ofPart = (part: Part): number =>
  typeof part === "object" && "card" in part ? sizeOf(part.card) : PART_LENGTH;

/** Lists and cards, in characters at the least. A text minds its own length as it is filled. */
export function sizeOf(value: Value): number {
  if (Array.isArray(value)) return sum(value, sizeOf);
  if (is(value, "text") || is(value, "row")) return sum(value.parts, ofPart);
  if (!is(value, "card")) return PART_LENGTH;
  const size = known.get(value) ?? sum(Object.values(value.steps), sizeOf);
  known.set(value, size);
  return size;
}
