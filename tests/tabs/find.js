// Each step looks inside what the step before it found, and into shadow roots.
(steps) => {
  const all = (root) => [root.shadowRoot, root].flatMap((each) => [...(each?.querySelectorAll("*") ?? [])]);
  const deep = (root) => all(root).flatMap((each) => [each, ...(each.shadowRoot ? deep(each.shadowRoot) : [])]);
  const says = (element, text) =>
    [element.textContent, element.ariaLabel].some((each) => each?.replace(/\s+/g, " ").trim() === text);
  const shown = (element) => element.checkVisibility({ visibilityProperty: true });
  let found = [document];
  for (const { selector, text, nth, hidden } of steps) {
    found = [...new Set(found.flatMap(deep))].filter(
      (each) => each.matches(selector) && (hidden || shown(each)) && (!text || says(each, text)),
    );
    if (nth !== null) found = found.slice(nth).slice(0, 1);
  }
  return found;
}
