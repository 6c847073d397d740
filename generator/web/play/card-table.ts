// The roller of a table that takes saved cards, which the procedures in its rows can change.
import type { Result } from "../engine/roll";
import { answer, newSeed } from "../rollers/ask";
import { button } from "../rollers/element";
import { TableRoller } from "../rollers/table";
import { h } from "../site/dom";
import type { Ask } from "../store/contents";
import { digest } from "../store/digest";
import { History } from "../store/history";
import { makeChanges } from "./changes";
import { drawChanges } from "./outcome";
import { takeBack } from "./take-back";

export class CardTableRoller extends TableRoller {
  private readonly history = new History(this.host, this.node.key);
  private readonly changes = h("div");
  private readonly undo = button(this.host.word("play-undo"), () => this.takeBack(), "");

  override connect(signal: AbortSignal): void {
    this.actions.append(this.undo);
    this.box.append(this.changes);
    this.host.watch(`results:${this.node.key}`, () => this.drawChanges(), signal);
    this.drawChanges();
    super.connect(signal);
  }

  override show(result: Result, ask: Ask): void {
    // A result from a link, or of a lookup that is being typed, has changed nothing.
    this.changes.hidden = ask.seed !== this.history.all.at(-1)?.ask.seed;
    super.show(result, ask);
  }

  protected override play(ask: Ask): void {
    const result = answer(this.host, this.node, ask);
    this.history.add(newSeed(), result, ask, makeChanges(this.host, result, ask));
    super.play(ask, result);
  }

  private drawChanges(): void {
    const last = this.history.all.at(-1);
    this.undo.disabled = !last;
    this.changes.replaceChildren(drawChanges(last?.changes));
  }

  private takeBack(): Promise<void> {
    this.changes.hidden = false;
    const done = () => this.attempt(() => this.showLast());
    return this.attempt(() => takeBack(this.host, this.history, this.changes, done));
  }

  /** A result is not stored. It is rolled again from its seed, if the data still gives it. */
  private showLast(): void {
    const last = this.history.all.at(-1);
    this.clear();
    const result = last && answer(this.host, this.node, last.ask);
    if (result && digest(result.text) === last.is) this.show(result, last.ask);
  }
}
