// Field queries, such as `kind:weapon damage>6`, and the hints that complete them.
import { amount } from "../site/amount";
import { site } from "../site/site";
import { begins, stem, tokens } from "./tokens";
import { eachInSlices } from "./time-slices";

/** See rollbook/render/search/fields.py. */
type Holders = [shown: string, number: number | null, documents: number[]];
type Field = [id: string, numeric: boolean, kinds: string[]];

export interface Filter {
  field: string;
  sign: string;
  value: string;
}

export interface Query {
  words: string;
  filters: Filter[];
  /** Why a filter cannot do what it seems to. */
  faults: string[];
}

/** Choosing it makes `query` the whole query. */
export interface Hint {
  label: string;
  query: string;
}

const FILTER = /(?:^|\s)([\p{L}\p{N}_.-]+)(?::|\s*([<>]=?|=)\s*)("[^"]*"?|\S+|$)/gu;
const MOST_HINTS = 30;

const joined = (text: string) => tokens(text).join("");
const fields = async () => (await site.lookUp<Field[]>("search/fields", "")) ?? [];
const valuesOf = async (id: string) => (await site.lookUp<Holders[]>("search/fields", id)) ?? [];

/** What only looks like a filter, as in the name "Warning:Acid", stays among the words. */
export async function parse(typed: string): Promise<Query> {
  const known = await fields();
  const filters: Filter[] = [];
  const faults: string[] = [];
  const words = typed.replace(FILTER, (all, name: string, sign = ":", value: string) => {
    const field = known.find(([id]) => joined(id) === joined(name))?.[0];
    if (field) filters.push({ field, sign, value: value.replaceAll('"', "") });
    const compares = /[<>]/.test(sign);
    if (compares && !field) faults.push(site.word("search-no-field", { name }));
    else if (compares && value && isNaN(amount(value)))
      faults.push(site.word("list-no-amount", { typed: value }));
    return field ? "" : all;
  });
  for (const { field, sign } of filters)
    if (/[<>]/.test(sign) && (await valuesOf(field)).every(([, number]) => number === null))
      faults.push(site.word("search-no-numbers", { name: field }));
  return { words: words.trim(), filters, faults };
}

async function passing({ field, sign, value }: Filter): Promise<Holders[]> {
  const [values, limit, parts] = [await valuesOf(field), amount(value), tokens(value)];
  if (!value) return values.filter(([shown]) => shown);
  if (/[<>]/.test(sign)) {
    const side = sign.startsWith("<") ? -1 : 1;
    const passes = (number: number) =>
      Math.sign(number - limit) === side || (sign.endsWith("=") && number === limit);
    // What needs no strength needs less than 20.
    return values.filter(([shown, number]) =>
      number === null ? !shown && side < 0 && passes(0) : passes(number),
    );
  }
  const [same, similar]: [Holders[], Holders[]] = [[], []];
  const wanted = stem(parts.join(""));
  await eachInSlices(values, (holders) => {
    const [shown, number] = holders;
    const words = tokens(shown);
    if (number !== null && !isNaN(limit) && !/d/i.test(value)) {
      if (number === limit) same.push(holders);
    } else if (stem(words.join("")) === wanted) same.push(holders);
    else if (sign === ":" && parts.every((part) => words.some((word) => begins(word, part))))
      similar.push(holders);
  });
  // `kind:armor` does not mean `armor-mod` too, while `traits:fast` does mean "Fast, Tough".
  return same.length && (field === "kind" || field === "book") ? same : [...same, ...similar];
}

/** For each filter, the value of each document that passes it, by the document's number. */
export function apply(filters: Filter[]): Promise<Map<number, string>[]> {
  return Promise.all(
    filters.map(async (filter) => {
      const found = new Map<number, string>();
      await eachInSlices(await passing(filter), ([shown, , documents]) =>
        documents.forEach((number) => found.set(number, shown || "–")),
      );
      return found;
    }),
  );
}

/** The values of the filter being typed, or else the fields that could come next. */
export async function hints(typed: string, { filters }: Query): Promise<Hint[]> {
  const word = typed.split(/\s/).at(-1) ?? "";
  const before = typed.slice(0, typed.length - word.length);
  const last = filters.at(-1);
  if (last?.sign === ":" && word.includes(":")) {
    return (await passing(last))
      .filter(([shown]) => shown.length < 30 && !shown.includes('"'))
      .sort((a, b) => b[2].length - a[2].length)
      .slice(0, MOST_HINTS)
      .map(([shown]) => `${last.field}:${/\s/.test(shown) ? `"${shown}"` : shown}`)
      .map((label) => ({ label, query: `${before}${label} ` }));
  }
  if (!last && word.length < 3 && typed) return [];
  const kind = filters.find(({ field }) => field === "kind");
  const kinds = kind && (await passing(kind)).map(([id]) => id);
  return (await fields())
    .filter(([id]) => !id.includes(".") || word.includes("."))
    .filter(([id]) => id.startsWith(word.toLowerCase()) && (id !== "kind" || !kind))
    .filter(
      ([, , owners]) => !owners.length || (kinds ? owners.some((id) => kinds.includes(id)) : word),
    )
    .slice(0, MOST_HINTS)
    .map(([id, numeric]) => id + (numeric ? ">" : ":"))
    .map((label) => ({ label, query: before + label }));
}
