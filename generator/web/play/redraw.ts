/** Replaces what is in `view`, and keeps the focus and the open sections, by their `data-id`. */
export function redraw(view: Element, ...children: (Node | string)[]): void {
  const all = (selector: string) => [...view.querySelectorAll<HTMLElement>(`[data-id]${selector}`)];
  const [focused] = all(":focus");
  const open = all("[open]").map(({ dataset }) => dataset.id);
  view.replaceChildren(...children);
  for (const element of all("")) {
    if (open.includes(element.dataset.id)) element.toggleAttribute("open", true);
    if (element.dataset.id === focused?.dataset.id) element.focus({ preventScroll: true });
  }
}

export function named<T extends HTMLElement>(id: string, element: T): T {
  element.dataset.id = id;
  return element;
}
