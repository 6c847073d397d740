// The acting fighter's turn in three taps: what it does, to whom, and the roll.
import type { Input, Procedure } from "../engine/program";
import { own, wordsOf } from "../engine/values";
import { button } from "../rollers/element";
import type { Host } from "../rollers/host";
import { alphabetical } from "../site/alphabet";
import { h } from "../site/dom";
import { type Action, actionsOf } from "./actions";
import { type Fighter, fighters, isDown, roundOf } from "./fighters";
import { type Member, procedureOf, takes } from "./members";
import { Past } from "./past";
import { ProcedureRoller } from "./procedure";
import { named, redraw } from "./redraw";

interface Plan {
  /** The round and the fighter that it is for. */
  turn?: string;
  action?: string;
  target?: string;
  roller?: { key: string; picks: Action["picks"] };
  rolled?: boolean;
}

export class Turn {
  readonly element = h("div", { class: "rb-turn" });
  private readonly choices = h("div");
  readonly past: Past;
  private plan: Plan;
  /** The roller that is shown, and the plan that it was made for. */
  private shown?: { plan: Plan; element: HTMLElement; life: AbortController };

  constructor(
    private readonly host: Host,
    private readonly procedures: Procedure[],
  ) {
    this.plan = host.draft?.("turn", () => this.plan) ?? {};
    this.past = new Past(host);
    this.element.append(this.choices);
  }

  draw(): void {
    const { host } = this;
    const all = fighters(host);
    const actor = all.find(({ id }) => id === host.read("acting", ""));
    const turn = `${roundOf(host)} ${actor?.id}`;
    if (this.plan.turn !== turn) this.plan = { turn };
    const actions = actor ? actionsOf(host, this.procedures, actor) : [];
    // Of one action there is no choice to make.
    const chosen = this.plan.action ?? (actions.length === 1 ? actions[0]?.id : undefined);
    const action = actions.find(({ id }) => id === chosen);
    const targets = actor && action?.target ? this.targets(action.target, actor, all) : [];
    const target = targets.find(({ id }) => id === this.plan.target);
    const drawAction = ({ id, label }: Action) =>
      this.choice(id, label, id === action?.id, { turn, action: id });
    const drawTarget = (member: Fighter) => {
      const { id, card, name } = member;
      const plan = { turn, action: action?.id, target: target ? undefined : id };
      const choice = this.choice(id, name, member === target, plan);
      const [counter = ""] = procedureOf(host, card)?.counters ?? [];
      const left = wordsOf(own(card.steps, counter) ?? null);
      choice.append(" ", h("small", {}, isDown(host, member) ? host.word("fight-down") : left));
      return choice;
    };
    const group = (label: string, buttons: HTMLElement[]) =>
      h("fieldset", {}, h("legend", {}, label), ...buttons);
    this.element.hidden = !actions.length;
    const choices = h(
      "div",
      { "data-turn": turn },
      group(host.word("fight-action"), actions.map(drawAction)),
      action?.target
        ? group(action.target.label, (target ? [target] : targets).map(drawTarget))
        : "",
    );
    // A counter is stored as the reader leaves it, which must not take the button from under a tap.
    if (!choices.isEqualNode(this.choices.firstChild)) redraw(this.choices, choices);
    const isReady = action && (target ?? !action.target);
    if (isReady) {
      const aim = action.target && target && { [action.target.id]: target.id };
      this.plan.roller = { key: action.node.key, picks: { ...action.picks, ...aim } };
    }
    // A result stays, with its Undo, even if it has used up the action or removed its target.
    const stays = isReady || this.plan.rolled;
    if (!stays || this.shown?.plan !== this.plan) this.close();
    if (stays && !this.shown) this.open(this.plan);
    const showing = this.plan.rolled && this.plan.roller?.key;
    this.past.draw(actor ? this.procedures.filter(({ key }) => key !== showing) : [], turn);
    for (const roll of this.element.querySelectorAll<HTMLButtonElement>("form .rb-primary"))
      roll.disabled = !isReady;
  }

  close(): void {
    this.shown?.life.abort();
    this.shown?.element.remove();
    this.shown = undefined;
  }

  /** Those of another sort come first, as the likeliest, and those who are down last. */
  private targets(input: Input, actor: Member, all: Fighter[]): Fighter[] {
    const { host } = this;
    const compare = alphabetical(host.writing);
    const rank = (member: Member) =>
      isDown(host, member)
        ? 3
        : Number(member.card.key === actor.card.key) + Number(member === actor);
    return all
      .filter(({ card }) => takes(host, input, card))
      .sort((a, b) => rank(a) - rank(b) || compare(a.name, b.name));
  }

  private choice(id: string, label: string, pressed: boolean, plan: Plan): HTMLElement {
    const choose = () => {
      this.plan = plan;
      this.draw();
      this.shown?.element.querySelector(".rb-actions")?.scrollIntoView({ block: "nearest" });
    };
    const element = named(id, button(label, choose, ""));
    element.ariaPressed = String(pressed);
    return element;
  }

  private open(plan: Plan): void {
    const node = this.procedures.find(({ key }) => key === plan.roller?.key);
    if (!node) return;
    // Until it is rolled, the procedure's last result is that of some other turn.
    const element = h("div", { class: !plan.rolled && "rb-unrolled" });
    const roller = new ProcedureRoller(element, this.host, node);
    for (const picker of roller.pickers) {
      const value = own(plan.roller?.picks, picker.input.id);
      if (value !== undefined) picker.hold(value);
    }
    const rolled = () => {
      plan.rolled = true;
      element.className = "";
    };
    // It captures, to come before the roll and all that this redraws.
    element.addEventListener("submit", rolled, { capture: true });
    this.shown = { plan, element, life: new AbortController() };
    this.element.append(element);
    roller.connect(this.shown.life.signal);
  }
}
