// How a number of a sheet comes about, and the game master's last word on it.
import { labelOf } from "../engine/changes";
import { signed } from "../engine/operators";
import { adjust, runOf, workingOf } from "../engine/sheets";
import { type Term, total } from "../engine/terms";
import { asList, type Card, type Stored, wordsOf } from "../engine/values";
import { button } from "../rollers/element";
import type { Host } from "../rollers/host";
import { linkTo } from "../rollers/parts";
import { figure } from "../rollers/writing";
import { typedNumber } from "../site/amount";
import { h } from "../site/dom";
import { thawed } from "../store/sheets";
import { type Apply, labelIn, storing } from "./living";

export function clearButton(host: Host, name: string, clear: () => void): HTMLElement {
  const control = button("×", clear, "rb-quiet rb-clear");
  control.ariaLabel = host.word("sheet-clear", { name });
  return control;
}

export function drawExplanation(host: Host, card: Card, name: string, apply: Apply): HTMLElement[] {
  const working = workingOf(runOf(host.nodes.program), thawed(card));
  const { value = null, terms } = working?.of(name) ?? {};
  const label = labelIn(host, card, name);
  const sum = (title: string, terms: Term[], clear?: (term: Term) => (() => void) | undefined) => {
    const shown = terms.filter((term) => term.amount || clear?.(term));
    const items = shown.map((term, place) => {
      const words =
        term.label ??
        (term.name ? labelIn(host, card, term.name) : host.word(`sheet-term-${term.why}`));
      const undo = clear?.(term);
      return h(
        "li",
        {},
        term.key ? linkTo(host, term.key, words) : words,
        " ",
        h("b", {}, figure(host, place ? signed(term.amount) : wordsOf(term.amount))),
        undo && clearButton(host, words, undo),
      );
    });
    const heading = `${title} ${figure(host, wordsOf(total(terms)))}${items.length ? " =" : ""}`;
    return h("div", { class: "rb-sum" }, h("b", {}, heading), " ", h("ul", {}, ...items));
  };
  if (!terms)
    return asList(value)
      .flatMap((row) => working?.rowTerms.get(row) ?? [])
      .flatMap((row) =>
        Object.entries(row.numbers)
          .filter(([, terms]) => terms.length > 1 && terms.some(({ amount }) => amount))
          .map(([cell, terms]) =>
            sum(`${row.name}: ${cell.length > 2 ? labelOf(cell) : cell.toUpperCase()}`, terms),
          ),
      );
  const clear = (term: Term) => {
    const place = terms.filter(({ why }) => why === "adjusted").indexOf(term);
    const edits: Partial<Record<Term["why"], (stored: Stored) => unknown>> = {
      changed: ({ changed }) => Reflect.deleteProperty(changed, name),
      fixed: ({ fixed }) => Reflect.deleteProperty(fixed, name),
      adjusted: (stored) => {
        const gone = stored.adjustments.filter((it) => it.name === name)[place];
        stored.adjustments = stored.adjustments.filter((it) => it !== gone);
      },
    };
    const edit = edits[term.why];
    return edit && (() => apply(storing(edit)));
  };
  return [sum(label, terms, clear), drawLastWord(host, name, apply)];
}

function drawLastWord(host: Host, name: string, apply: Apply): HTMLElement {
  const field = (word: string, box: HTMLElement) =>
    h("label", { class: "rb-field" }, h("span", {}, host.word(word)), box);
  const amount = h("input", { autocomplete: "off" });
  const why = h("input", { autocomplete: "off" });
  const rounds = h("input", { type: "number", min: 1, step: 1 });
  amount.oninput = () => amount.setCustomValidity("");
  const withNumber = (use: (number: number) => void) => (event: Event) => {
    event.preventDefault();
    const number = typedNumber(amount.value, host.writing.language);
    amount.setCustomValidity(number === undefined ? host.word("sheet-no-number") : "");
    if (form.reportValidity() && number !== undefined) use(number);
  };
  const onsubmit = withNumber((by) => {
    const label = why.value.trim() || host.word("sheet-term-adjusted");
    const lasting = rounds.value ? { rounds: rounds.valueAsNumber } : {};
    apply((card, run) => adjust(run, card, { name, label, by, ...lasting }));
  });
  const fix = withNumber((to) => apply(storing(({ fixed }) => (fixed[name] = to))));
  const form = h(
    "form",
    { onsubmit, class: "rb-last-word" },
    field("sheet-amount", amount),
    field("sheet-why", why),
    field("sheet-rounds", rounds),
    h("button", { class: "rb-button" }, host.word("sheet-adjust")),
    button(host.word("sheet-fix"), fix, ""),
  );
  return form;
}
