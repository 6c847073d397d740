/**
 * Replaces what is in `view`, and keeps the focus and the open sections, by their `data-id`.
 * Children that it has already stay where they are, and so are not laid out again.
 */
export function redraw(view: Element, ...children: (Node | string)[]): void {
  const all = (selector: string) => [...view.querySelectorAll<HTMLElement>(`[data-id]${selector}`)];
  const [focused] = all(":focus");
  const open = all("[open]").map(({ dataset }) => dataset.id);
  for (const old of [...view.childNodes]) if (!children.includes(old)) old.remove();
  let next = view.firstChild;
  for (const child of children)
    if (child === next) next = next.nextSibling;
    else if (next) next.before(child);
    else view.append(child);
  for (const element of all("")) {
    if (open.includes(element.dataset.id)) element.toggleAttribute("open", true);
    if (element.dataset.id === focused?.dataset.id && !element.matches(":focus"))
      element.focus({ preventScroll: true });
  }
}

/** The rows of a long list. One is drawn again only once its item `shows` something else. */
export class Rows<Item extends { id: string }> {
  private drawn = new Map<string, { item: Item; row: HTMLElement }>();

  /** A row that changes its own item keeps both up to date. */
  constructor(
    private readonly shows: (item: Item) => unknown[],
    private readonly draw: (item: Item) => HTMLElement,
  ) {}

  of(items: Item[]): HTMLElement[] {
    const rows = items.map((item) => {
      const [old, now] = [this.drawn.get(item.id), this.shows(item)];
      const same = old && this.shows(old.item).every((part, place) => part === now[place]);
      return same ? old : { item, row: this.draw(item) };
    });
    this.drawn = new Map(rows.map((each) => [each.item.id, each]));
    return rows.map(({ row }) => row);
  }

  forget = () => this.drawn.clear();
}

export function named<T extends HTMLElement>(id: string, element: T): T {
  element.dataset.id = id;
  return element;
}
