// <rb-procedure data-key>: the roller of a procedure.
import type { Procedure } from "../engine/program";
import type { Result } from "../engine/roll";
import { answer, newSeed } from "../rollers/ask";
import { button } from "../rollers/element";
import type { Field } from "../rollers/field";
import type { Start } from "../rollers/host";
import { drawShort } from "../rollers/result";
import { Roller } from "../rollers/roller";
import { drawDice, folded } from "../rollers/trace";
import { h } from "../site/dom";
import type { Ask, Played, Sheet } from "../store/contents";
import { digest } from "../store/digest";
import { History } from "../store/history";
import { readSheets, watchSheets } from "../store/sheets";
import * as untrusted from "../store/untrusted";
import { showChance } from "./chance";
import { dataVersion, unpack } from "./send";
import { drawSheet } from "./sheet";
import { cardsIn, loadKinds, procedureOf } from "./members";
import { drawSteps, everyRecord } from "./steps";
import { visitor } from "./visitor";

/** With more dice than this, they are only among the steps. */
const MOST_DICE_ON_TOP = 8;
const LONGEST_SPOKEN = 400;
/** With more entries than this to pick from, their order in the book is no help. */
const MOST_UNSORTED = 20;

function sortEntries({ input, control }: Field): void {
  if (!("options" in control) || (input.keys?.length ?? 0) <= MOST_UNSORTED) return;
  const { value } = control;
  const entries = [...control.options].filter((option) => option.value);
  entries.sort((a, b) => a.text.localeCompare(b.text, undefined, { numeric: true }));
  control.append(...entries);
  control.value = value;
}

export class ProcedureRoller extends Roller<Procedure> {
  private readonly history = new History(this.host, this.node.key);
  private readonly view = h("div");
  private readonly spoken = h("p", { class: "rb-spoken", role: "status" });
  private readonly undo = button(this.host.word("play-undo"), () => this.takeBack(), "");
  /** Someone else's card is shown in place of the reader's own. */
  private visiting = false;

  constructor(...parts: ConstructorParameters<typeof Roller<Procedure>>) {
    super(...parts);
    this.fields.forEach(sortEntries);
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
      return this.draw(visitor(this.host, untrusted.card(result.value)), result, steps);
    }
    this.history.add(newSeed(), result, ask, this.view);
    this.drawLast(result);
    this.spoken.textContent = result.text.slice(0, LONGEST_SPOKEN);
    // On a phone a long form pushes the card out of sight. The buttons stay in sight with it.
    if (
      this.view.getBoundingClientRect().top > innerHeight * 0.55 &&
      this.box.matches(":focus-within, :hover")
    )
      this.actions.scrollIntoView({ block: "start" });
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

  private takeBack(): void {
    this.visiting = false;
    this.history.undo();
    this.spoken.textContent = this.host.word("play-undone");
  }

  private drawLast(result?: Result): void {
    const { host } = this;
    const last = this.history.all.at(-1);
    const sheet = readSheets(host).find(({ id }) => id === last?.id);
    this.undo.disabled = !last;
    if (!last || !sheet) return this.view.replaceChildren();
    const fill = () => {
      const place = h("div");
      void this.attempt(() => place.append(this.replay(last, result)));
      return place;
    };
    const open = this.view.querySelector(":scope > details[open]") !== null;
    this.draw(sheet, result, folded(host.word("play-steps"), fill, open));
  }

  /** Steps are not stored. They are rolled again from the seed, if the data still gives that card. */
  private replay({ ask, is, before }: Played, known?: Result): Node | string {
    const result = known ?? answer(this.host, this.node, ask);
    if (digest(result.text) !== is) return this.host.word("play-no-steps");
    const memory = { ...ask.memory, drawn: { ...before.drawn, ...ask.memory.drawn } };
    return this.steps(result, ask, memory);
  }

  /** A tracker starts again from `memory`, where it stood before this result. */
  private steps(
    { trace }: Result,
    { seed, typed, chosen = {} }: Ask,
    memory?: Ask["memory"],
  ): HTMLElement {
    const held = this.node.inputs?.filter(({ keep, buttons }) => (keep && memory) || buttons) ?? [];
    const more = Object.fromEntries(held.map(({ id }) => [id, typed[id] ?? ""]));
    return drawSteps(this.host, seed, trace, chosen, async (chosen) => {
      await this.roll(more, { chosen, ...(memory && { memory }) });
      this.view.querySelector<HTMLElement>(".rb-rest")?.focus({ preventScroll: true });
      this.actions.scrollIntoView({ block: "start" });
    });
  }

  private draw(sheet: Sheet, result?: Result, steps?: HTMLElement): void {
    const { host } = this;
    const dice = drawDice(host, everyRecord(result?.trace));
    const fights = cardsIn(sheet.card)
      .slice(1)
      .some((card) => procedureOf(host, card)?.counters);
    const combat = fights && host.savedPage && !this.visiting;
    this.view.replaceChildren(
      h("div", { class: "rb-dice" }, ...(dice.length > MOST_DICE_ON_TOP ? [] : dice)),
      drawShort(host, result?.short),
      combat
        ? h("a", { class: "rb-button", href: host.savedPage }, host.word("play-to-combat"))
        : "",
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
