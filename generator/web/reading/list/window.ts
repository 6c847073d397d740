// Shows a long list's rows as the reader comes to them, so that no change lays out thousands.
import { button } from "../button";
import type { Row } from "./rows";

const MARGIN = 120;
const LOWEST_ROW = 36;

export class RowWindow {
  readonly more = button("list-more", () => this.extend(this.step), "rb-more");
  private rows: Row[] = [];
  private readonly nearing = new IntersectionObserver(
    (seen) => seen.some(({ isIntersecting }) => isIntersecting) && this.extend(this.step),
    { rootMargin: `${MARGIN}px` },
  );

  constructor(
    private readonly body: HTMLTableSectionElement,
    private readonly step: number,
    private readonly prepare: (row: Row) => HTMLElement,
    private readonly nearEnd: () => void,
  ) {}

  show(rows: Row[]): void {
    // No more than fill the window, so that the answer comes with the next frame.
    const room = innerHeight + MARGIN - this.body.getBoundingClientRect().top;
    const needed = Math.max(1, Math.ceil(room / LOWEST_ROW) + 1);
    this.rows = rows;
    this.body.replaceChildren();
    this.extend(this.step < Infinity ? Math.min(needed, this.step) : Infinity);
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
