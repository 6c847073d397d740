import { expect, test, vi } from "vitest";
import { filtered, sorted, valuesIn } from "./query";
import { type Column, fold, type Row } from "./rows";

vi.mock("../../site/site", () => ({ site: { facts: { language: "en" } } }));
vi.stubGlobal("document", { documentElement: { lang: "en" } });

const columns = [
  { id: "name", filter: "words" },
  { id: "price", filter: "range" },
  { id: "tags", filter: "ticks" },
] as Column[];

function row(name: string, price: number, ...tags: string[]): Row {
  const texts = [name, isNaN(price) ? "-" : String(price), tags.join(", ")];
  const cells = { texts, numbers: [NaN, price, NaN], values: [[], [], tags] };
  return { key: name, ...cells, folded: texts.map(fold) } as Row;
}

const rows = [
  row("Rifle 10", 1200, "Loud", "Long"),
  row("Relic", NaN),
  row("Épée", 0.3333333333, "Long"),
  row("Rifle 9", 90, "Loud"),
];
const keys = (some: Row[]) => some.map(({ key }) => key);

test.each([
  ["q=EPEE", ["Épée"]],
  ["q=long+rifle", ["Rifle 10"]],
  ["min.price=1,000", ["Rifle 10"]],
  ["min.price=1/3&max.price=90", ["Épée", "Rifle 9"]],
  ["max.price=0,5", ["Relic", "Épée"]],
  ["min.price=d100", ["Rifle 10", "Rifle 9"]],
  ["max.price=much", keys(rows)],
  ["is.tags=Loud&is.tags=Long", ["Rifle 10", "Épée", "Rifle 9"]],
  ["is.tags=Long&has.name=rif", ["Rifle 10"]],
])("filtered by %s", (query, found) =>
  expect(keys(filtered(rows, columns, new URLSearchParams(query)))).toEqual(found),
);

test.each([
  ["price", ["Épée", "Rifle 9", "Rifle 10", "Relic"]],
  ["-price", ["Rifle 10", "Rifle 9", "Épée", "Relic"]],
  ["name", ["Épée", "Relic", "Rifle 9", "Rifle 10"]],
  ["weight", keys(rows)],
])("sorted by %s", (sort, order) => expect(keys(sorted(rows, columns, sort))).toEqual(order));

test("a column's values are listed once", () =>
  expect(valuesIn(rows, 2)).toEqual(["Long", "Loud"]));
