// <rb-flags data-book>: a book's flags and kept yes/no inputs, as tick boxes. `data-flag` picks one.
import { keptName } from "../engine/inputs";
import { Field } from "../rollers/field";
import type { Start } from "../rollers/host";
import { h } from "../site/dom";
import { readMemory, remember } from "../store/memory";

export const startFlags: Start = async (element, host) => {
  const key = `${element.dataset.book}/~flags`;
  const node = await host.nodes.one(key);
  const fields = (node?.type === "table" ? (node.inputs ?? []) : [])
    .filter(({ id }) => id === (element.dataset.flag ?? id))
    .map((input) => new Field(host, input));
  for (const field of fields) {
    const name = keptName(key, field.input.id);
    field.control.onchange = () =>
      remember(host, { kept: { [name]: field.typed ? field.typed === "yes" : null } });
  }
  if (fields.length)
    element.append(
      h("div", { class: "rb-roller rb-flags" }, ...fields.map(({ element }) => element)),
    );
  const recall = () => {
    const { kept } = readMemory(host);
    for (const field of fields) field.show(kept[keptName(key, field.input.id)]);
  };
  return {
    connect(signal) {
      host.watch("memory", recall, signal);
      recall();
    },
  };
};
