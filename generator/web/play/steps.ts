// The steps behind a card, each of which can be locked or chosen.
import { labelOf } from "../engine/changes";
import { everyRecord } from "../engine/records";
import type { Choice, Trace } from "../engine/run";
import { plain, show } from "../engine/values";
import { typedNumber } from "../site/amount";
import { h } from "../site/dom";
import { rowNames } from "../rollers/ask";
import { button } from "../rollers/element";
import type { Host } from "../rollers/host";
import { drawParts } from "../rollers/parts";
import { drawTrace } from "../rollers/trace";
import { answerIn } from "./outcome";

type Step = Extract<Trace, { what: "step" }>;
type Chosen = Record<string, Choice>;

export function drawSteps(
  host: Host,
  seed: string,
  trace: Trace[],
  before: Chosen,
  again: (chosen: Chosen) => void,
): HTMLElement {
  const chosen = { ...before };
  const words = (record: Trace): (Node | string)[] => {
    if (record.what === "test") {
      const answer = host.word(record.held ? "roll-yes" : "roll-no");
      return record.children?.length ? [h("small", {}, `${record.source}: ${answer}`)] : [];
    }
    if (record.what === "ask") return [answerIn(record.label, record.answer)];
    if (record.what !== "step") return [];
    const sign = { set: "", add: "+ ", take: "− " }[record.how];
    const parts = drawParts(host, show(record.value), ({ name }) => h("span", {}, `${name} `));
    const value = h("span", { title: record.source }, sign, ...parts);
    return record.slot ? [value, controls(host, seed, record, record.slot, chosen)] : [value];
  };
  const rest =
    everyRecord(trace).some((record) => "slot" in record) &&
    button(host.word("play-rest"), () => again(chosen), "rb-primary rb-rest");
  return h("div", {}, drawTrace(host, trace[0]?.children?.filter(matters), words), rest);
}

/** A step that only names a constant, or nothing, is no part of how the card came about. */
function matters(record: Trace): boolean {
  if (record.what !== "step" || record.slot || record.children?.length) return true;
  const words = plain(show(record.value));
  return words !== "" && (record.how !== "set" || words !== record.source);
}

function controls(host: Host, seed: string, step: Step, slot: string, chosen: Chosen): HTMLElement {
  const name = labelOf(step.name);
  const lock = h("input", {
    type: "checkbox",
    checked: slot in chosen,
    "aria-label": host.word("play-lock", { name }),
  });
  const table = step.table ? host.nodes.program(step.table) : undefined;
  const about = { "aria-label": host.word("play-choose", { name }) };
  const prompt = host.word("play-or-choose");
  const rows =
    table?.type === "table" && rowNames(table).map((row, index) => new Option(row, String(index)));
  const choose = rows
    ? h("select", about, new Option(prompt, ""), ...rows)
    : h("input", { ...about, placeholder: prompt, autocomplete: "off" });
  // A step that rolls several times takes one row after another.
  const picked: number[] = [];
  const list = h("small");
  const update = () => {
    const typed = choose.value.trim();
    if (!lock.checked) Reflect.deleteProperty(chosen, slot);
    else
      chosen[slot] = picked.length
        ? { rows: [...picked] }
        : typed && !rows
          ? { typed: String(typedNumber(typed, host.writing.language) ?? typed) }
          : { value: step.value };
    list.textContent =
      rows && picked.length > 1 ? picked.map((row) => rows[row]?.text).join("; ") : "";
  };
  choose.oninput = () => {
    if (!choose.value || !Array.isArray(step.value)) picked.length = 0;
    if (rows && choose.value) picked.push(Number(choose.value));
    lock.checked = choose.value !== "";
    update();
  };
  lock.oninput = () => {
    choose.value = "";
    picked.length = 0;
    update();
  };
  host.keepTyped?.(`${seed} ${slot} lock`, lock);
  host.keepTyped?.(`${seed} ${slot}`, choose);
  const label = h("label", { class: "rb-field" }, lock, host.word("play-lock", { name: "" }));
  return h("span", { class: "rb-lock" }, label, h("span", { class: "rb-field" }, choose), list);
}
