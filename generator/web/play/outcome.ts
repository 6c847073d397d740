// What a result changed, as before and after, and the answers that it took.
import { everyRecord, told } from "../engine/records";
import type { Change, Trace } from "../engine/run";
import { button } from "../rollers/element";
import type { Host } from "../rollers/host";
import { h } from "../site/dom";

export function drawChanges(changes: Change[] = []): HTMLElement | "" {
  const lines = told(changes).map(({ label, before, after, items }) =>
    h(
      "li",
      {},
      h("span", {}, `${label} `),
      h("span", {}, `${before} → `, h("b", {}, after), items && ` (${items})`),
    ),
  );
  return lines.length ? h("ul", { class: "rb-changes" }, ...lines) : "";
}

export const answerIn = (label: string, answer: string) =>
  `${label}${/[?:]$/.test(label) ? "" : ":"} ${answer}`;

/** The answers that a result from a link took. */
export function drawAnswers(trace: Trace[]): HTMLElement[] {
  return everyRecord(trace).flatMap((record) =>
    record.what === "ask"
      ? h("p", { class: "rb-answer" }, answerIn(record.label, record.answer))
      : [],
  );
}

/** Asks before an undo touches what was changed again after the result. */
export function drawOverlaps(host: Host, overlaps: Change[], proceed: () => unknown): HTMLElement {
  const view: HTMLElement = h(
    "div",
    { class: "rb-question rb-overlaps", role: "alert" },
    h("p", {}, host.word("play-changed-since")),
    drawChanges(overlaps),
    h(
      "div",
      { class: "rb-answers" },
      button(host.word("play-undo-anyway"), proceed, ""),
      button(host.word("play-leave-it"), () => view.remove(), ""),
    ),
  );
  return view;
}
