// The controls that filter a list. Each is named after its part of the query.
import { h } from "../../site/dom";
import { site } from "../../site/site";
import { valuesIn } from "./query";
import { type Column, fold, type Row } from "./rows";

/** A column with more values than this is filtered by typing. */
const MOST_TICKS = 40;

function field(word: string, name: string): HTMLElement {
  const input = h("input", { type: "text", name, autocomplete: "off" });
  return h("label", { class: "rb-field" }, site.word(word), input);
}

function controls({ id, filter }: Column, values: string[]): HTMLElement[] {
  if (filter === "range") return [field("list-min", `min.${id}`), field("list-max", `max.${id}`)];
  if (filter === "words" || values.length > MOST_TICKS) return [field("list-has", `has.${id}`)];
  return values.map((value) =>
    h(
      "label",
      { class: "rb-chip" },
      h("input", { type: "checkbox", name: `is.${id}`, value }),
      value,
    ),
  );
}

export function fieldsets(columns: Column[], rows: Row[]): HTMLElement[] {
  return columns.flatMap((column, index) => {
    const given = index > 0 && column.id && rows.some((row) => row.texts[index]);
    const legend = h("legend", {}, column.label);
    return given ? [h("fieldset", {}, legend, ...controls(column, valuesIn(rows, index)))] : [];
  });
}

export function fillForm(form: HTMLFormElement, query: URLSearchParams): void {
  for (const input of form.querySelectorAll("input")) {
    const given = query.getAll(input.name);
    if (input.type === "checkbox") input.checked = given.map(fold).includes(fold(input.value));
    else input.value = given[0] ?? "";
  }
}

export function readForm(form: HTMLFormElement): string[][] {
  return [...new FormData(form)].map(([name, value]) => [name, String(value)]).filter(([, v]) => v);
}
