// <rb-procedure data-key>: the roller of a procedure.
import type { Procedure } from "../engine/program";
import { Waiting } from "../engine/questions";
import { changesIn, everyRecord } from "../engine/records";
import type { Result } from "../engine/roll";
import type { Trace } from "../engine/run";
import { answer, newSeed } from "../rollers/ask";
import { button } from "../rollers/element";
import type { Field } from "../rollers/field";
import type { Host, Start } from "../rollers/host";
import { drawShort } from "../rollers/result";
import { Roller } from "../rollers/roller";
import { drawDice, folded } from "../rollers/trace";
import { alphabetical } from "../site/alphabet";
import { h } from "../site/dom";
import type { Ask, Played, Sheet } from "../store/contents";
import { digest } from "../store/digest";
import { History } from "../store/history";
import { readSheets, watchSheets } from "../store/sheets";
import * as untrusted from "../store/untrusted";
import { showChance } from "./chance";
import { cardsNow, makeChanges } from "./changes";
import { drawJoining } from "./joining";
import { drawAnswers, drawChanges } from "./outcome";
import { drawQuestion } from "./question";
import { dataVersion, unpack } from "./send";
import { drawSheet } from "./sheet";
import { loadKinds, procedureOf } from "./members";
import { drawSteps } from "./steps";
import { takeBack } from "./take-back";
import { visitor } from "./visitor";

/** With more dice than this, they are only among the steps. */
const MOST_DICE_ON_TOP = 8;
const LONGEST_SPOKEN = 400;
/** With more entries than this to pick from, their order in the book is no help. */
const MOST_UNSORTED = 20;

function sortEntries(host: Host, { input, control }: Field): void {
  if (!("options" in control) || (input.keys?.length ?? 0) <= MOST_UNSORTED) return;
  const { value } = control;
  const entries = [...control.options].filter((option) => option.value);
  const compare = alphabetical(host.writing);
  entries.sort((a, b) => compare(a.text, b.text));
  control.append(...entries);
  control.value = value;
}

const digestOfQuestion = ({ input, says, trace }: Waiting) =>
  digest(JSON.stringify([input, says, everyRecord(trace).filter(({ what }) => what === "dice")]));

export class ProcedureRoller extends Roller<Procedure> {
  private readonly history = new History(this.host, this.node.key);
  private readonly view = h("div", { tabindex: -1, class: "rb-latest" });
  private readonly spoken = h("p", { class: "rb-spoken", role: "status" });
  private readonly undo = button(this.host.word("play-undo"), () => this.onUndo(), "");
  /** Someone else's card is shown in place of the reader's own. */
  private visiting = false;

  constructor(...parts: ConstructorParameters<typeof Roller<Procedure>>) {
    super(...parts);
    for (const field of this.fields) sortEntries(this.host, field);
    this.actions.append(this.undo);
    this.box.append(this.spoken, this.view);
    if (this.node.success) showChance(this);
  }

  override connect(signal: AbortSignal): void {
    watchSheets(this.host, this.view, () => this.visiting || this.drawLast(), signal);
    super.connect(signal);
  }

  show(result: Result, ask: Ask, shared = false): void {
    this.visiting = shared;
    if (shared) {
      const steps = folded(this.host.word("steps"), () => this.steps(result, ask));
      const changes = drawChanges(changesIn(result.trace).map(({ change }) => change));
      const sheet = visitor(this.host, untrusted.card(result.value));
      return this.draw(sheet, result, steps, ...drawAnswers(result.trace), changes);
    }
    this.history.add(newSeed(), result, ask, makeChanges(this.host, result, ask), this.view);
    this.drawLast(result);
    this.spoken.textContent = result.text.slice(0, LONGEST_SPOKEN);
    this.bringIntoView();
  }

  private bringIntoView(): void {
    // On a phone a long form pushes the card out of sight. The buttons stay in sight with it.
    if (
      this.view.getBoundingClientRect().top > innerHeight * 0.55 &&
      this.box.matches(":focus-within, :hover")
    )
      this.actions.scrollIntoView({ block: "start" });
  }

  /** Nothing changes until the last question is answered. */
  protected override play(ask: Ask): void {
    const outcome = this.outcome(ask);
    if (!(outcome instanceof Waiting)) return super.play(ask, outcome);
    this.visiting = false;
    this.history.wait(ask, digestOfQuestion(outcome), this.view);
    this.undo.disabled = false;
    this.pose(outcome, ask).focus({ preventScroll: true });
    this.bringIntoView();
  }

  private outcome(ask: Ask): Result | Waiting {
    try {
      return answer(this.host, this.node, { ...ask, waits: true });
    } catch (error) {
      if (error instanceof Waiting) return error;
      throw error;
    }
  }

  private pose(question: Waiting, ask: Ask): HTMLElement {
    const waiting = JSON.stringify(this.history.all.at(-1));
    const goOn = (typed: string) =>
      this.attempt(() => {
        // A second tap, or another tab, must not answer it twice.
        if (JSON.stringify(this.history.all.at(-1)) !== waiting) return;
        this.play({ ...ask, typed: { ...ask.typed, [question.input.id]: typed } });
        if (!this.box.matches(":focus-within")) this.view.focus({ preventScroll: true });
      });
    const view = drawQuestion(this.host, question, ask.seed, goOn);
    const dice = [...question.callers, question].map(({ trace }) => this.dice(trace));
    this.view.replaceChildren(dice.find((row) => row.firstChild) ?? "", view);
    return view;
  }

  /** A question is not stored. The roll comes to it again, if the data still leads there. */
  private poseAgain({ ask, is }: Played): void {
    if (this.history.all.at(-1)?.is !== is || this.visiting) return;
    const question = this.outcome(ask);
    if (question instanceof Waiting && digestOfQuestion(question) === is) this.pose(question, ask);
    else this.view.replaceChildren(h("p", {}, this.host.word("play-question-gone")));
  }

  /** Shows a card that came in a link. */
  async receive(link: URLSearchParams): Promise<void> {
    const { host } = this;
    const card = await unpack(link).catch(() => undefined);
    const sheet = card && visitor(host, card, link.get("id"));
    if (sheet) await loadKinds(host, [sheet]);
    if (!sheet || procedureOf(host, sheet.card)?.key !== this.node.key)
      throw new Error(host.word("roll-bad-link"));
    // Format 1 wrote no id, and worked out the version of the data in another way.
    const version = link.has("id") && link.get("data");
    const older = version && version !== (await dataVersion(host, this.node.key));
    this.visiting = true;
    this.draw(sheet);
    this.notice.textContent = `${host.word("play-received")} ${older ? host.word("play-older") : ""}`;
    this.notice.scrollIntoView({ block: "center" });
  }

  /** A card that was changed may have to be worked out again, and that needs its rules. */
  private onUndo(): unknown {
    const cards = this.history.all.at(-1)?.changes?.some(({ member }) => member);
    return cards ? this.attempt(() => this.takeBack()) : this.takeBack();
  }

  /** Undoes the last result, then does `next`. */
  private takeBack(next?: () => unknown): unknown {
    this.visiting = false;
    return takeBack(this.host, this.history, this.view, () => {
      this.spoken.textContent = this.host.word("play-undone");
      return next?.();
    });
  }

  private drawLast(result?: Result): void {
    const { host } = this;
    const last = this.history.all.at(-1);
    const sheet = readSheets(host).find(({ id }) => id === last?.id);
    this.undo.disabled = !last;
    if (last?.waits) return void this.attempt(() => this.poseAgain(last));
    if (!last || !sheet) return this.view.replaceChildren();
    const fill = () => {
      const place = h("div");
      void this.attempt(() => place.append(this.replay(last, result)));
      return place;
    };
    const open = this.view.querySelector(":scope > details[open]") !== null;
    this.draw(
      sheet,
      result,
      folded(host.word("play-steps"), fill, open),
      drawChanges(last.changes),
    );
  }

  /** Steps are not stored. They are rolled again from the seed, if the data still gives that card. */
  private replay({ ask, is, before }: Played, known?: Result): Node | string {
    const result = known ?? answer(this.host, this.node, ask);
    if (digest(result.text) !== is) return this.host.word("play-no-steps");
    return this.steps(result, ask, { ...before.drawn, ...ask.memory.drawn });
  }

  /** Decks start again from `drawn`, where they stood before the reader's own result. */
  private steps({ trace }: Result, ask: Ask, drawn?: Ask["memory"]["drawn"]): HTMLElement {
    const { seed, typed, chosen = {} } = ask;
    const held = this.node.inputs?.filter(({ buttons }) => buttons) ?? [];
    const more = Object.fromEntries(held.map(({ id }) => [id, typed[id] ?? ""]));
    const rest = async (typed: Ask["typed"], instead: Partial<Ask>) => {
      await this.roll(typed, instead);
      this.view.querySelector<HTMLElement>(".rb-rest")?.focus({ preventScroll: true });
      this.actions.scrollIntoView({ block: "start" });
    };
    return drawSteps(this.host, seed, trace, chosen, (chosen) => {
      if (!drawn || !this.history.all.at(-1)?.changes)
        return rest(more, { chosen, ...(drawn && { memory: { ...this.ask().memory, drawn } }) });
      // The new result takes the place of one that changed something, unless it is refused.
      return this.attempt(() => {
        this.outcome({ ...ask, chosen });
        return this.takeBack(() => rest(more, { chosen, cards: cardsNow(this.host, ask) }));
      });
    });
  }

  private dice(trace?: Trace[]): HTMLElement {
    const dice = drawDice(this.host, everyRecord(trace));
    return h("div", { class: "rb-dice" }, ...(dice.length > MOST_DICE_ON_TOP ? [] : dice));
  }

  private draw(
    sheet: Sheet,
    result?: Result,
    steps?: HTMLElement,
    ...changes: (Node | string)[]
  ): void {
    const { host } = this;
    this.view.replaceChildren(
      this.dice(result?.trace),
      drawShort(host, result?.short),
      this.visiting ? "" : drawJoining(host, sheet, this.history),
      ...changes,
      drawSheet(host, sheet),
      steps ?? "",
    );
  }
}

export const startProcedure: Start = async (element, host) => {
  const node = await host.nodes.one(element.dataset.key ?? "");
  if (node?.type !== "procedure") return;
  await loadKinds(
    host,
    readSheets(host).filter(({ card }) => card.key === node.key),
  );
  return new ProcedureRoller(element, host, node);
};
