// <rb-table data-key>: the roller of a table.
import type { Table } from "../engine/program";
import type { Result } from "../engine/roll";
import { h } from "../site/dom";
import type { Ask } from "../store/contents";
import { answer, newSeed } from "./ask";
import type { Start } from "./host";
import { button } from "./element";
import { drawResult } from "./result";
import { Roller } from "./roller";

export class TableRoller extends Roller<Table> {
  last?: { result: Result; ask: Ask };
  readonly #shown = h("div", { class: "rb-result", role: "status" });

  constructor(...parts: ConstructorParameters<typeof Roller<Table>>) {
    super(...parts);
    this.box.append(this.#shown);
    for (const { label } of (this.node.separate && this.node.columns) || [])
      this.actions.append(button(label, () => this.roll({ column: label })));
    if (this.node.lookup) this.#answerWhileTyping();
  }

  /** One seed serves all keystrokes, so that dice in the row hold still. Only the last is announced. */
  #answerWhileTyping(): void {
    const seed = newSeed();
    let answered: Promise<void>;
    this.form.addEventListener("input", () => {
      answered = this.attempt(() => {
        const ask = { ...this.ask(), seed };
        this.clear();
        if (this.form.checkValidity()) this.show(answer(this.host, this.node, ask), ask);
      });
    });
    this.form.addEventListener("change", async () => {
      await answered;
      if (this.last?.ask.seed === seed) this.announce(this.last.result, this.last.ask);
    });
  }

  protected clear(): void {
    this.last = undefined;
    this.#shown.replaceChildren();
    this.dispatchEvent(new Event("result"));
  }

  show(result: Result, ask: Ask): void {
    this.last = { result, ask };
    this.#shown.replaceChildren(...drawResult(this.host, result));
    this.dispatchEvent(new Event("result"));
  }
}

export const startTable: Start = async (element, host) => {
  const node = await host.nodes.one(element.dataset.key ?? "");
  if (node?.type !== "table") return;
  if (node.missing) {
    if (!element.children.length) element.append(h("p", {}, host.word("missing")));
    return { connect() {} };
  }
  const takesCards = node.inputs?.some(({ saved }) => saved);
  const Sort = takesCards ? (await host.nodes.procedures()).CardTableRoller : TableRoller;
  return new Sort(element, host, node);
};
