// A question that a procedure asks midway, under what it has said so far.
import type { Input } from "../engine/program";
import type { Waiting } from "../engine/questions";
import { button } from "../rollers/element";
import { Field } from "../rollers/field";
import type { Host } from "../rollers/host";
import { drawParts } from "../rollers/parts";
import { h } from "../site/dom";

const MOST_BUTTONS = 8;

/** Each answer as it is shown and as it is typed, if there are few enough for a button each. */
function fewAnswers(host: Host, { type, choices, min, max, optional }: Input): [string, string][] {
  if (type === "yes/no") return ["yes", "no"].map((typed) => [host.word(`roll-${typed}`), typed]);
  const [least, length] = [min ?? NaN, (max ?? NaN) - (min ?? NaN) + 1];
  const numbers = Number.isInteger(least) && length <= MOST_BUTTONS ? Array.from({ length }) : [];
  const all = choices ?? numbers.map((_, place) => String(least + place));
  const answers = all.map((answer): [string, string] => [answer, answer]);
  if (optional) answers.push([host.word("roll-no"), "no"]);
  return answers.length > MOST_BUTTONS ? [] : answers;
}

export function drawQuestion(
  host: Host,
  { input, label, says, callers }: Waiting,
  seed: string,
  answer: (typed: string) => unknown,
): HTMLElement {
  const buttons = fewAnswers(host, input).map(([shown, typed]) =>
    button(shown, () => answer(typed), "rb-primary"),
  );
  return h(
    "div",
    { class: "rb-question", role: "group", "aria-label": input.label, tabindex: -1 },
    ...[...callers.flatMap((caller) => caller.says), ...says].map((said) =>
      h("div", { class: "rb-said" }, ...drawParts(host, said)),
    ),
    ...(buttons.length
      ? [
          h("p", { class: "rb-asked" }, ...drawParts(host, label)),
          h("div", { class: "rb-answers" }, ...buttons),
        ]
      : [drawBox(host, input, seed, answer)]),
  );
}

function drawBox(host: Host, input: Input, seed: string, answer: (typed: string) => unknown) {
  const field = new Field(host, input);
  host.keepTyped?.(`${seed} ${input.id}`, field.control);
  const onsubmit = (event: Event) => {
    event.preventDefault();
    answer(field.typed);
  };
  const next = h("button", { class: "rb-button rb-primary" }, host.word("play-go-on"));
  return h("form", { class: "rb-answers", onsubmit }, field.element, next);
}
