// `value.name`: a field of an entry, a column of a row or a step of a card.
import type { Field, Reading } from "./program";
import type { Run } from "./run";
import { fillCell } from "./text";
import { BLANK, entriesOf, type Filled, is, own, plain, type Value } from "./values";

/** Without a `reading`, a number or dice gives its value. */
export function partOf(run: Run, value: Value, name: string, reading?: Reading): Value {
  const read = ({ value, ...text }: Filled): Value =>
    value !== undefined && !reading
      ? run.value(value, {})
      : BLANK.test(plain(text.parts))
        ? null
        : text;

  const field = (written?: Field): Value => {
    if (!written) return null;
    if (Array.isArray(written)) return written.map(field);
    if ("group" in written) return { type: "group", fields: written.group };
    if (reading === "known" && written.text.some((piece) => typeof piece !== "string")) return true;
    return read(fillCell(run, written, {}));
  };

  if (Array.isArray(value)) {
    const parts = value.map((item) => partOf(run, item, name, reading));
    return name === "entries" ? parts.flat() : parts;
  }
  if (is(value, "card")) return own(value.steps, name) ?? (name === "name" ? value.name : null);
  if (is(value, "group")) return field(own(value.fields, name));
  if (is(value, "row")) {
    const cell = own(value.cells, name);
    if (cell) return read(cell);
    if (name === "total") return value.total;
  }
  const entries = entriesOf(value);
  if (name === "entries") return entries;
  if (!entries[0]) return null;
  if (name === "name") return entries[0].name;
  const worn = own(entries[0].own, name);
  if (worn !== undefined) return worn;
  const node = run.node(entries[0].key);
  return node.type === "entry" ? field(own(node.fields, name)) : null;
}
