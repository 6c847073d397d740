// What was last rolled for each action, so that it can be read and undone once its turn is over.
import type { Procedure } from "../engine/program";
import type { Host } from "../rollers/host";
import { folded } from "../rollers/trace";
import { h } from "../site/dom";
import { History } from "../store/history";

export class Past {
  readonly element = h("div", { class: "rb-past" });
  private offered = "";

  constructor(private readonly host: Host) {}

  /** What was open closes with each new `turn`, since an open roller follows every change. */
  draw(actions: Procedure[], turn: string): void {
    const { host } = this;
    const rolled = actions.filter(({ key }) => new History(host, key).all.length);
    const offered = String([turn, ...rolled.map(({ key }) => key)]);
    if (offered === this.offered) return;
    this.offered = offered;
    this.element.replaceChildren(
      ...rolled.map(({ key, name }) =>
        folded(host.word("fight-last", { name }), () => h("rb-procedure", { "data-key": key })),
      ),
    );
  }
}
