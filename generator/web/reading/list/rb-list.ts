// <rb-list data-tools>: sorts, filters, compares, picks from and downloads the table inside it.
import { h } from "../../site/dom";
import { download } from "../../site/download";
import { site } from "../../site/site";
import { button } from "../button";
import { openDrawer } from "../drawer";
import { readQuery, writeQuery } from "./address";
import { compare } from "./compare";
import { csv } from "./csv";
import { fieldsets, fillForm, readForm } from "./filters";
import { filtered, sorted, unreadable } from "./query";
import { type Column, parseRows, readColumns, readRow, type Row } from "./rows";
import { RowWindow } from "./window";

class List extends HTMLElement {
  private connection?: AbortController;
  private started?: Promise<void>;
  private loading?: Promise<boolean>;
  private window?: RowWindow;
  private columns: Column[] = [];
  private rows: Row[] = [];
  private shown: Row[] = [];
  private order = { sort: "", rows: [] as Row[] };
  private chosen = new Set<string>();
  private choosing = false;
  private readonly form = h("form", { class: "rb-list-form" });
  private readonly filters = h("div", { class: "rb-filters", hidden: true });
  private readonly unfold = button("list-filters", () =>
    this.withAll(() => this.showFilters(this.filters.hidden)),
  );
  private readonly count = h("span", { role: "status" });
  private readonly clear = button("list-clear", () => this.clearFilters(), "rb-quiet");
  private readonly toggle = button(
    "list-compare",
    () => this.withAll(() => this.toggleChoosing()),
    "rb-quiet",
  );
  private readonly open = button("list-compare", () => this.compare(), "rb-primary rb-chosen");

  connectedCallback(): void {
    if (!("tools" in this.dataset)) return;
    const { signal } = (this.connection = new AbortController());
    addEventListener("hashchange", () => this.window && this.withAll(() => this.restore()), {
      signal,
    });
    addEventListener("beforeprint", () => this.window?.extend(Infinity), { signal });
    this.started ??= this.start();
  }

  disconnectedCallback(): void {
    this.connection?.abort();
  }

  private get scope(): string {
    const index = [...document.querySelectorAll("rb-list[data-tools]")].indexOf(this);
    return index > 0 ? `${index + 1}.` : "";
  }

  private async start(): Promise<void> {
    const table = this.querySelector("table") as HTMLTableElement;
    const body = table.tBodies[0] as HTMLTableSectionElement;
    const rest = this.querySelector("noscript")?.innerHTML ?? "";
    this.columns = readColumns(table);
    const drawn = [...body.rows].map((element) => readRow(element, this.columns));
    this.rows = this.order.rows = [...drawn, ...(await parseRows(rest, this.columns))];
    const fetch = () => void this.whole();
    const step = rest ? drawn.length : Infinity;
    this.window = new RowWindow(body, step, (row) => this.prepare(row), fetch);
    this.drawTools();
    this.append(this.window.more, this.open);
    for (const tools of this.querySelectorAll("form, thead, .rb-list-bar"))
      for (const type of ["pointerover", "focusin"]) tools.addEventListener(type, fetch);
    this.drawRows();
    if (readQuery(this.scope).toString()) this.withAll(() => this.restore());
  }

  /** Whether all rows are here. A long list's page leaves most of them out until they are needed. */
  private whole(): Promise<boolean> {
    const load = async (path: string) => {
      const html = await site.lookUp<string>("long-lists", path);
      this.rows = [...this.rows, ...(await parseRows(html ?? "", this.columns))];
      this.window?.grow((this.shown = this.order.rows = this.rows));
      this.filters.replaceChildren(...fieldsets(this.columns, this.rows));
      delete this.dataset.rest;
      return true;
    };
    const { rest } = this.dataset;
    if (!rest) return Promise.resolve(true);
    return (this.loading ??= load(rest).catch(() => {
      this.loading = undefined;
      this.count.textContent = site.word("not-loaded");
      return false;
    }));
  }

  /** No action sees a part of the list, which would give a wrong answer. */
  private withAll(action: () => void): void {
    if (!this.dataset.rest) return action();
    this.count.textContent = site.word("card-loading");
    void this.whole().then((loaded) => {
      if (!loaded) return;
      this.drawCount();
      action();
    });
  }

  private drawTools(): void {
    for (const { id, head, label } of this.columns.filter(({ id }) => id)) {
      const title = head.querySelector("a")?.title;
      const onclick = () => this.withAll(() => this.sortBy(this.order.sort === id ? `-${id}` : id));
      head.replaceChildren(
        h("button", { type: "button", class: "rb-sort", title, onclick }, label),
      );
    }
    const find = site.word("list-find");
    const sets = fieldsets(this.columns, this.rows);
    this.filters.append(...sets);
    this.showFilters(false);
    const input = h("input", { type: "search", name: "q", placeholder: find, "aria-label": find });
    this.form.append(
      h("label", { class: "rb-field" }, input),
      sets.length ? this.unfold : "",
      this.filters,
    );
    this.form.oninput = () => this.withAll(() => this.changed());
    this.form.onsubmit = (event) => event.preventDefault();
    const random = button("list-random", () => this.withAll(() => this.pick()), "rb-quiet");
    const csv = button("list-csv", () => this.withAll(() => this.download()), "rb-quiet");
    const count = h("span", { class: "rb-list-count" }, this.count, this.clear);
    this.prepend(this.form, h("div", { class: "rb-list-bar" }, count, this.toggle, random, csv));
  }

  private showFilters(shown: boolean): void {
    this.filters.hidden = !shown;
    this.unfold.setAttribute("aria-expanded", String(shown));
  }

  private restore(): void {
    const query = readQuery(this.scope);
    fillForm(this.form, query);
    if (readForm(this.form).some(([name]) => name !== "q")) this.showFilters(true);
    const keys = query.getAll("compare");
    this.chosen = new Set(keys.filter((key) => this.rows.some((row) => row.key === key)));
    this.choosing = this.chosen.size > 0;
    this.arrange(query.get("sort") ?? "");
  }

  private arrange(sort: string): void {
    this.order = { sort, rows: sorted(this.rows, this.columns, sort) };
    this.drawRows();
    for (const { id, head } of this.columns)
      head.ariaSort = id && sort === id ? "ascending" : sort === `-${id}` ? "descending" : null;
  }

  private sortBy(sort: string): void {
    this.arrange(sort);
    this.remember();
  }

  private clearFilters(): void {
    fillForm(this.form, new URLSearchParams());
    this.changed();
  }

  private toggleChoosing(): void {
    this.choosing = !this.choosing;
    this.chosen.clear();
    this.changed();
  }

  private changed(): void {
    this.drawRows();
    this.remember();
  }

  private remember(): void {
    const query = new URLSearchParams(readForm(this.form));
    if (this.order.sort) query.set("sort", this.order.sort);
    for (const key of this.chosen) query.append("compare", key);
    // Changing the address takes as long as sorting, so it waits until the rows are drawn.
    requestAnimationFrame(() =>
      setTimeout(() => this.isConnected && writeQuery(this.scope, query)),
    );
  }

  private drawRows(): void {
    this.shown = filtered(this.order.rows, this.columns, new URLSearchParams(readForm(this.form)));
    this.window?.show(this.shown);
    this.drawCount();
    this.drawChosen();
  }

  private drawCount(): void {
    const filters = readForm(this.form);
    const query = new URLSearchParams(filters);
    const all = Number(this.dataset.count ?? this.rows.length);
    const counts = { shown: this.dataset.rest ? all : this.shown.length, all };
    const faults = unreadable(query).map((typed) => site.word("list-no-amount", { typed }));
    this.count.textContent = [site.word("list-count", counts), ...faults].join(" · ");
    this.clear.hidden = !filters.length;
  }

  private drawChosen(): void {
    const count = this.chosen.size;
    this.toggle.setAttribute("aria-pressed", String(this.choosing));
    this.open.textContent = site.word(count < 2 ? "list-choose" : "list-chosen", { count });
    this.open.hidden = !this.choosing;
    this.open.disabled = count < 2;
  }

  /** The row, with a tick box while entries are being chosen. */
  private prepare({ element, key, texts }: Row): HTMLElement {
    element.querySelector(".rb-choose")?.remove();
    if (!this.choosing) return element;
    const onchange = () => {
      if (!this.chosen.delete(key)) this.chosen.add(key);
      this.drawChosen();
      this.remember();
    };
    const about = { "aria-label": texts[0], checked: this.chosen.has(key), onchange };
    const box = h("input", { type: "checkbox", ...about });
    element.cells[0]?.prepend(h("label", { class: "rb-choose" }, box));
    return element;
  }

  private compare(): Promise<void> {
    const rows = this.order.rows.filter(({ key }) => this.chosen.has(key));
    return compare(rows, this.columns);
  }

  private pick(): void {
    if (!this.shown.length) return;
    const any = () => this.shown[Math.floor(Math.random() * this.shown.length)]?.key;
    const excerpt = h("rb-card", { "data-key": any(), "aria-live": "polite" });
    const another = button("list-another", () => (excerpt.dataset.key = any()), "rb-another");
    openDrawer(site.word("list-random"), h("div", { class: "rb-layer" }, another, excerpt));
  }

  private download(): void {
    const name = this.querySelector(".rb-scroll")?.getAttribute("aria-label") ?? "";
    const labels = this.columns.map(({ label }) => label);
    download(`${name}.csv`, csv([labels, ...this.shown.map(({ texts }) => texts)]), "text/csv");
  }
}

customElements.define("rb-list", List);
