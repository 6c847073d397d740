// Shows a long list's rows as the reader comes to them, so that no change lays out thousands.
import { button } from "../button";
import type { Row } from "./rows";

export class RowWindow {
  readonly more = button("list-more", () => this.extend(this.step), "rb-more");
  private rows: Row[] = [];
  private readonly nearing = new IntersectionObserver(
    (seen) => seen.some(({ isIntersecting }) => isIntersecting) && this.extend(this.step),
    { rootMargin: "300px" },
  );

  constructor(
    private readonly body: HTMLTableSectionElement,
    private readonly step: number,
    private readonly prepare: (row: Row) => HTMLElement,
    private readonly nearEnd: () => void,
  ) {}

  show(rows: Row[]): void {
    this.rows = rows;
    this.body.replaceChildren();
    this.extend(this.step);
  }

  /** Takes rows that start with those it has, and stays where it is. */
  grow(rows: Row[]): void {
    this.rows = rows;
    this.extend(0);
  }

  extend(count: number): void {
    const shown = this.body.rows.length;
    this.body.append(...this.rows.slice(shown, shown + count).map(this.prepare));
    this.more.hidden = this.body.rows.length === this.rows.length;
    if (shown && shown + count + 2 * this.step > this.rows.length) this.nearEnd();
    // The table may scroll in a box of its own, so the button's place says nothing.
    this.nearing.disconnect();
    if (!this.more.hidden) this.nearing.observe(this.body.lastElementChild as Element);
  }
}
