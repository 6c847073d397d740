// Entries side by side, with every field of their stat blocks.
import { h } from "../../site/dom";
import { site } from "../../site/site";
import { findExcerpt, transplant } from "../excerpts";
import { openDrawer } from "../drawer";
import { type Column, type Row, textOf } from "./rows";

/** By label. Without the network, the list's own columns are still there. */
async function fieldsOf(row: Row, columns: Column[]): Promise<Map<string, Node>> {
  const fields = new Map<string, Node>();
  columns.forEach(({ label }, index) => {
    const cell = row.element.cells[index];
    if (index > 0 && cell && row.texts[index]) fields.set(label, document.importNode(cell, true));
  });
  const excerpt = await findExcerpt(row.key).catch(() => undefined);
  const block = excerpt && transplant(excerpt, 0).querySelector(".rb-stat-block");
  for (const term of block?.querySelectorAll("dt") ?? [])
    if (term.nextElementSibling) fields.set(textOf(term), term.nextElementSibling);
  return fields;
}

export async function compare(rows: Row[], columns: Column[]): Promise<void> {
  const entries = await Promise.all(rows.map((row) => fieldsOf(row, columns)));
  // A second press, while those were loading, opens nothing more.
  if (document.querySelector(".rb-comparison")) return;
  const labels = new Set(entries.flatMap((fields) => [...fields.keys()]));
  const lines = [...labels].map((label) => {
    const cells = entries.map((fields) => h("td", {}, ...(fields.get(label)?.childNodes ?? ["–"])));
    const differs = new Set(cells.map(textOf)).size > 1;
    return h("tr", { class: differs && "rb-differs" }, h("th", { scope: "row" }, label), ...cells);
  });
  const heads = rows.map(({ key, texts }) =>
    h("th", { scope: "col" }, h("a", { href: site.url(key) }, texts[0])),
  );
  const title = site.word("list-compare");
  const head = h("thead", {}, h("tr", {}, h("td"), ...heads));
  const table = h("table", { class: "rb-grid" }, head, h("tbody", {}, ...lines));
  const scroll = { class: "rb-scroll", tabindex: 0, role: "group", "aria-label": title };
  openDrawer(title, h("h2", {}, title), h("div", scroll, table)).classList.add("rb-comparison");
}
