// Cards repeat themselves: an encounter holds the party, and an attack its target. So each list and
// mapping in them is stored once, and one that has not changed is not written out again.

/** A list or mapping as JSON, with `[id]` in place of each that is inside it. */
interface Part {
  id: number;
  text: string;
  inner: Part[];
}

export interface Packed {
  top: number;
  parts: Record<number, object>;
}

const byText = new Map<string, Part>();
/** Of frozen values only, so that none goes out of date. */
const byValue = new WeakMap<object, Part>();

const isWhole = (value: unknown): value is object => typeof value === "object" && value !== null;

/** A copy, with `change` made to each list and mapping directly inside it. */
function mapped(whole: object, change: (inner: object, at: PropertyKey) => unknown): object {
  const each = (item: unknown, at: PropertyKey) => (isWhole(item) ? change(item, at) : item);
  if (Array.isArray(whole)) return whole.map(each);
  const present = Object.entries(whole).filter(([, item]) => item !== undefined);
  return Object.fromEntries(present.map(([name, item]) => [name, each(item, name)]));
}

function partOf(whole: object): Part {
  const inner: Part[] = [];
  const refer = (item: object) => {
    const part = byValue.get(item) as Part;
    inner.push(part);
    return [part.id];
  };
  const text = JSON.stringify(mapped(whole, refer));
  if (!byText.has(text)) byText.set(text, { id: byText.size, text, inner });
  return byText.get(text) as Part;
}

/** A copy that cannot be changed. What was frozen or unpacked before is taken over as it is. */
export function frozen(whole: object): object {
  if (byValue.has(whole)) return whole;
  const copy = Object.freeze(mapped(whole, frozen));
  byValue.set(copy, partOf(copy));
  return copy;
}

/** Frozen, with the very objects of `old` wherever it has the same in the same place. */
export function renewed(old: unknown, whole: object): object {
  const fresh = frozen(whole);
  if (!isWhole(old)) return fresh;
  if (byValue.get(old) === byValue.get(fresh)) return old;
  return frozen(mapped(fresh, (inner, at) => renewed(Reflect.get(old, at), inner)));
}

/** The JSON of a `Packed`, after the `format` that starts every stored text. */
export function pack(format: number, whole: object): string {
  const top = byValue.get(frozen(whole)) as Part;
  const all = new Set([top]);
  for (const { inner } of all) for (const part of inner) all.add(part);
  const parts = Array.from(all, ({ id, text }) => `"${id}":${text}`);
  return `{"format":${format},"top":${top.id},"parts":{${parts}}}`;
}

/** Frozen. Parts that are alike come out as objects of their own, as they would from JSON. */
export function unpack({ top, parts }: Packed): object {
  const known = new Map<number, Part>();
  const build = (id: number): object => {
    const whole = Object.freeze(mapped(parts[id] as object, (ids) => build(Number(ids))));
    if (!known.has(id)) known.set(id, partOf(whole));
    byValue.set(whole, known.get(id) as Part);
    return whole;
  };
  return build(top);
}
