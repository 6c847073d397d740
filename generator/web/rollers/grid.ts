// Ties the printed table to its roller: the rolled row, drawn rows, and odds that follow the form.
import { Evaluation } from "../engine/evaluate";
import { bindInputs } from "../engine/inputs";
import { rowChances } from "../engine/odds";
import { rangeColumn } from "../engine/rows";
import { seeded } from "../engine/source";
import { h } from "../site/dom";
import { inputsOf, ROW } from "./ask";
import type { Host } from "./host";
import { percent } from "./percent";
import type { TableRoller } from "./table";

const rowsOf = (grid: Element) => [
  ...grid.querySelectorAll<HTMLElement>(":scope > tbody > [data-row]"),
];

export function followGrid(roller: TableRoller, signal: AbortSignal): void {
  const grid = roller.element.querySelector<HTMLElement>(":scope > .rb-scroll > .rb-grid");
  if (!grid) return;
  roller.addEventListener("result", () => highlight(roller, grid), { signal });
  if (roller.node.lookup) return;
  const follow = () => {
    try {
      showOdds(roller, grid);
    } catch {
      // Half-typed inputs have no odds. Rolling says what is wrong with them.
    }
  };
  const pick = async ({ target }: Event) => {
    const row = (target as Element).closest("th.rb-range")?.parentElement?.dataset.row;
    if (!row) return;
    await roller.roll({ [ROW]: row });
    roller.box.scrollIntoView({ block: "nearest" });
  };
  grid.classList.add("rb-pickable");
  grid.addEventListener("click", pick, { signal });
  roller.addEventListener("refresh", follow, { signal });
  follow();
}

function highlight({ last, node }: TableRoller, grid: HTMLElement): void {
  const { rows = [], columns = [] } = last?.result ?? {};
  rowsOf(grid).forEach((row, index) => {
    const hits = columns.filter((_, at) => rows[at] === index);
    row.classList.toggle("rb-hit", hits.length > 0 && !node.separate);
    row.ariaCurrent = hits.length ? "true" : null;
    row.querySelectorAll(":scope > td:not(.rb-odds)").forEach((cell, column) => {
      cell.classList.toggle("rb-hit-cell", hits.includes(column));
      cell.classList.toggle("rb-hit-column", columns.includes(column) && !node.separate);
    });
  });
}

function showOdds(roller: TableRoller, grid: HTMLElement): void {
  const { host, node } = roller;
  const { program } = host.nodes;
  const ask = roller.ask();
  const inputs = inputsOf(host, node, ask);
  const run = new Evaluation(program, seeded(""), ask.memory);
  const scope = bindInputs(run, node, inputs);
  const modifier = "modifier" in scope ? 0 : Number(inputs.modifier ?? 0);
  // An input that is left to the dice has the odds that the page came with.
  const chances = run.rolled ? [] : rowChances(run, node, scope, modifier);
  const column = run.rolled ? -1 : rangeColumn(node, scope);
  const even = roller.element.querySelector<HTMLElement>(":scope > .rb-how > .rb-even");
  if (even) {
    even.hidden = chances.some((chance) => Math.abs((chance ?? 0) - (chances[0] ?? 0)) > 1e-9);
    for (const cell of grid.querySelectorAll(":scope > * > * > .rb-odds")) cell.remove();
    if (even.hidden) addOdds(grid, host.word("odds"));
  }
  const heads = grid.querySelectorAll(":scope > thead .rb-odds");
  // One column that follows the form takes the place of a column for each choice.
  grid.classList.toggle("rb-live-odds", !run.rolled);
  if (heads[0] && heads[1]) write(heads[0], run.rolled ? undefined : host.word("odds"));
  rowsOf(grid).forEach((row, index) => {
    row.classList.toggle("rb-drawn", ask.memory.drawn[node.key]?.includes(index) ?? false);
    if (heads[0]) return paint(host, row.querySelector(":scope > .rb-odds"), chances[index]);
    if (even) return;
    row.querySelectorAll(":scope > .rb-range").forEach((range, own) => {
      range.classList.toggle("rb-hit-column", own === column);
      paint(host, range.querySelector(".rb-odds"), own === column ? chances[index] : undefined);
    });
  });
}

/** Rows that were all as likely have no column of odds, until the form or a draw changes that. */
function addOdds(grid: HTMLElement, head: string): void {
  grid.querySelector("thead > tr")?.append(h("th", { scope: "col", class: "rb-odds" }, head));
  for (const row of rowsOf(grid)) row.append(h("td", { class: "rb-odds" }));
}

const printed = new WeakMap<Element, HTMLElement>();

/** Gives the cell these words, or else its first ones. Returns it as the page came with it. */
function write(cell: Element, words?: string): HTMLElement {
  const first = printed.get(cell) ?? (cell.cloneNode(true) as HTMLElement);
  printed.set(cell, first);
  cell.textContent = words ?? first.textContent;
  return first;
}

function paint(host: Host, cell: HTMLElement | null, chance?: number): void {
  if (!cell) return;
  const exact = !cell.textContent?.startsWith("≈");
  const first = write(cell, chance === undefined ? chance : percent(host, chance, exact));
  cell.title = cell.textContent === first.textContent ? first.title : "";
  cell.style.setProperty(
    "--chance",
    chance?.toFixed(4) ?? first.style.getPropertyValue("--chance"),
  );
}
