/** Replaces what is in `view`, and keeps the focus and the open sections, by their `data-id`. */
export function redraw(view: Element, ...children: (Node | string)[]): void {
  const named = (selector: string) => [
    ...view.querySelectorAll<HTMLElement>(`[data-id]${selector}`),
  ];
  const [focused] = named(":focus");
  const open = named("[open]").map(({ dataset }) => dataset.id);
  view.replaceChildren(...children);
  for (const element of named("")) {
    if (open.includes(element.dataset.id)) element.toggleAttribute("open", true);
    if (element.dataset.id === focused?.dataset.id) element.focus({ preventScroll: true });
  }
}
