// Builds elements. Children are nodes or text, never markup, so data stays text.

type Child = Node | string | false | null | undefined;
type Attribute = string | number | boolean | undefined | ((event: Event) => unknown);

/** `h("button", { class: "big", onclick: roll }, "Roll")` */
export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes?: Record<string, Attribute>,
  ...children: Child[]
): HTMLElementTagNameMap[K];
export function h(
  tag: string,
  attributes?: Record<string, Attribute>,
  ...children: Child[]
): HTMLElement;
export function h(
  tag: string,
  attributes: Record<string, Attribute> = {},
  ...children: Child[]
): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}
