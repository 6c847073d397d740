// A list of a sheet: its items, each to equip or remove, and a picker for more.
import type { SheetValue } from "../engine/program";
import { type Card, entriesOf, type Held, own, show, type Value, wordsOf } from "../engine/values";
import { button } from "../rollers/element";
import type { Host } from "../rollers/host";
import { drawParts } from "../rollers/parts";
import { alphabetical } from "../site/alphabet";
import { h } from "../site/dom";
import { clearButton } from "./explain";
import { type Apply, labelIn, storing } from "./living";

export function drawList(host: Host, card: Card, rule: SheetValue, apply: Apply): HTMLElement {
  const { name, one, equip, options = [] } = rule;
  const label = labelIn(host, card, name);
  const items = own(card.stored?.lists, name) ?? [];
  const edit = (change: (items: Held[]) => unknown) =>
    apply(storing(({ lists }) => change((lists[name] ??= []))));
  const add = (value: Value) =>
    edit((items) => items.splice(one ? 0 : items.length, items.length, { value, rolls: {} }));

  const drawItem = ({ value, off, counted }: Held, place: number) => {
    const words = wordsOf(value);
    const box = h("input", {
      type: "checkbox",
      checked: !off,
      "aria-label": host.word("sheet-in-use", { name: words }),
      "data-id": `${name}.${place}`,
    });
    box.oninput = () => edit((items) => Object.assign(items[place] ?? {}, { off: !box.checked }));
    const gone = entriesOf(value).some(({ key }) => !host.nodes.program(key));
    const remark = gone ? "sheet-gone" : counted && "sheet-counted";
    return h(
      "li",
      {},
      equip && box,
      h("span", {}, ...drawParts(host, show(value)), remark && h("small", {}, host.word(remark))),
      !one && clearButton(host, words, () => edit((items) => items.splice(place, 1))),
    );
  };

  const compare = alphabetical(host.writing);
  const entries = options
    .flatMap((key) => host.nodes.program(key) ?? [])
    .sort((a, b) => compare(a.name, b.name));
  const prompt = host.word(one ? "sheet-change" : "sheet-add", { name: label });
  const picker = h(
    "select",
    { "aria-label": prompt, "data-id": `${name}.add` },
    new Option(prompt, ""),
    ...entries.map(({ key, name }) => new Option(name, key)),
  );
  const written = h("input", {
    "aria-label": host.word("sheet-own", { name: label }),
    placeholder: host.word("sheet-own-hint"),
  });
  // Arrow keys change a closed picker, so that alone adds nothing.
  const take = () => {
    const entry = entries.find(({ key }) => key === picker.value);
    if (entry) add({ type: "entry", key: entry.key, name: entry.name });
    else if (written.value.trim()) add(written.value.trim());
  };
  written.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    take();
  };
  const confirm = button(host.word(one ? "sheet-take" : "sheet-put"), take, "");
  confirm.dataset.id = `${name}.take`;
  return h(
    "fieldset",
    { class: "rb-held rb-full" },
    h("legend", {}, label),
    h("ul", {}, ...items.map(drawItem)),
    h("div", { class: "rb-field" }, picker, !one && written, confirm),
  );
}
