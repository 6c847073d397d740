// Reads a list's table: see rollbook/render/templates/html/listing.html.

export interface Column {
  id: string;
  label: string;
  /** How it is filtered: by a range, by ticking values, or by words. */
  filter: "range" | "ticks" | "words";
  type: string;
  head: HTMLElement;
}

export interface Row {
  key: string;
  element: HTMLTableRowElement;
  texts: string[];
  /** What each cell counts as, or NaN. */
  numbers: number[];
  /** Each cell's values, for columns that are ticked. */
  values: string[][];
  folded: string[];
}

const ROW = '<tr class="rb-row">';
const ROWS_A_TASK = 100;
const FILTERS: Record<string, Column["filter"]> = {
  number: "range",
  dice: "range",
  choice: "ticks",
  tags: "ticks",
  link: "ticks",
  "yes/no": "ticks",
};

export const textOf = (node: Node) => (node.textContent ?? "").replace(/\s+/g, " ").trim();
export const fold = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export function readColumns(table: HTMLTableElement): Column[] {
  return [...(table.rows[0]?.cells ?? [])].map((head) => {
    const { field: id = "", type = "" } = head.dataset;
    return { id, type, head, label: textOf(head), filter: FILTERS[type] ?? "words" };
  });
}

function valuesOf(cell: Element, text: string, { type, filter }: Column): string[] {
  if (filter !== "ticks" || !text || text === "-") return [];
  if (type === "link") return [...cell.querySelectorAll("a")].map(textOf);
  return type === "tags" ? text.split(", ") : [text];
}

export function readRow(element: HTMLTableRowElement, columns: Column[]): Row {
  const key = element.querySelector("a")?.dataset.key ?? "";
  const row: Row = { key, element, texts: [], numbers: [], values: [], folded: [] };
  columns.forEach((column, index) => {
    const cell = element.cells[index] as HTMLElement;
    const text = textOf(cell);
    row.texts.push(text);
    row.folded.push(fold(`${text} ${cell.dataset.aliases ?? ""}`));
    row.numbers.push(Number(cell.dataset.sort ?? (text || NaN)));
    row.values.push(valuesOf(cell, text, column));
  });
  return row;
}

/** Rows that a browser with scripts has not parsed. They are, a few at a time. */
export async function parseRows(html: string, columns: Column[]): Promise<Row[]> {
  const rows: Row[] = [];
  const sources = html.split(ROW).slice(1);
  const template = document.createElement("template");
  for (let start = 0; start < sources.length; start += ROWS_A_TASK) {
    await new Promise((resolve) => setTimeout(resolve));
    template.innerHTML = ROW + sources.slice(start, start + ROWS_A_TASK).join(ROW);
    for (const element of template.content.querySelectorAll<HTMLTableRowElement>(".rb-row"))
      rows.push(readRow(element, columns));
  }
  return rows;
}
