// The combat view: the turn that is being played, everyone in order, and those who can join.
import type { Procedure } from "../engine/program";
import { button } from "../rollers/element";
import { type Host, problemOf } from "../rollers/host";
import { folded } from "../rollers/trace";
import { h } from "../site/dom";
import { endFight } from "../store/fight";
import { store } from "../store/page";
import { watchSheets } from "../store/sheets";
import { undoable } from "../store/undo";
import { drawFighter } from "./fighter";
import {
  enlist,
  type Fighter,
  fighters,
  passTurn,
  release,
  rollTurns,
  roundOf,
  turn,
} from "./fighters";
import type { Member } from "./members";
import { redraw, Rows } from "./redraw";
import { Turn } from "./turn";

/** It needs the procedures that have `combat`. */
const IN_COMBAT = "~combat";

/** Without a connection, the fight goes on with what is loaded. */
export async function loadCombat(host: Host): Promise<Procedure[]> {
  const { needs = [] } = (await host.nodes.one(IN_COMBAT).catch(() => undefined)) ?? {};
  const nodes = await Promise.all(needs.map((key) => host.nodes.one(key).catch(() => undefined)));
  return nodes.filter((node) => node?.type === "procedure");
}

export class Combat {
  readonly element: HTMLElement;
  private readonly turn: Turn;
  private readonly round = h("p", { class: "rb-round", role: "status" });
  private readonly notice = h("p", { class: "rb-notice", role: "status" });
  private readonly problem = h("p", { class: "rb-problem", role: "alert" });
  private readonly list = h("ol", { class: "rb-combat" });
  private readonly rows = new Rows<Fighter>(
    (fighter) => [fighter.card, fighter.name, turn(fighter)],
    (fighter) => drawFighter(this.host, fighter, () => this.release([fighter])),
  );
  private readonly buttons = h("div", { class: "rb-actions rb-turns" });
  private readonly ending = h("div", { class: "rb-answers" });
  private readonly undo = h("rb-undo", { "data-topic": "fight" });
  private readonly nobody: HTMLElement;
  private readonly order: HTMLElement;
  private readonly next: HTMLElement;
  private readonly end: HTMLElement;

  constructor(
    private readonly host: Host,
    procedures: Procedure[],
  ) {
    const those = (role: string) => procedures.filter(({ combat }) => combat === role);
    this.turn = new Turn(host, those("action"));
    this.nobody = h("p", {}, host.word("play-no-combat"));
    this.order = button(
      host.word("play-turns"),
      () => this.tell(rollTurns(host).then(() => [])),
      "",
    );
    this.next = button(host.word("play-next"), () => this.tell(passTurn(host)), "");
    this.buttons.append(this.next);
    this.end = button(host.word("fight-end"), () => {
      undoable(store, "fight", host.word("fight-ended"), () => endFight(host));
      this.undo.focus();
    });
    this.ending.append(this.end);
    const joining = those("group").map(({ key, name }) =>
      folded(host.word("fight-add", { name }), () => h("rb-procedure", { "data-key": key })),
    );
    const { round, notice, problem, turn, nobody, list, buttons } = this;
    this.element = h(
      "div",
      {},
      h(
        "div",
        { class: "rb-fight" },
        round,
        notice,
        problem,
        turn.element,
        turn.past.element,
        nobody,
        list,
        buttons,
      ),
      h("div", { class: "rb-joining" }, ...joining),
      this.ending,
      this.undo,
    );
  }

  connect(signal: AbortSignal): void {
    const { host } = this;
    watchSheets(host, this.list, () => this.draw(), signal);
    host.watch("cards", () => this.turn.draw(), signal);
    // A group that is rolled in another window may yet be rolled again.
    host.watch("cards", () => document.hasFocus() && queueMicrotask(() => this.enlist()), signal);
    host.watch("round", () => this.draw(), signal);
    host.watch("acting", () => this.follow(), signal);
    signal.addEventListener("abort", () => this.turn.close());
    this.enlist();
  }

  /** Call it before they leave the fight. */
  release(members: Member[]): void {
    this.tell(release(this.host, members));
  }

  draw(): void {
    const { host } = this;
    const [members, round, id] = [fighters(host), roundOf(host), host.read("acting", "")];
    const acting = members.find((member) => member.id === id);
    const rows = this.rows.of(members);
    rows.forEach((row, place) => (row.ariaCurrent = members[place] === acting ? "true" : null));
    redraw(this.list, ...rows);
    const words = acting ? host.word("fight-round", { round, name: acting.name }) : "";
    if (this.round.textContent !== words) this.round.textContent = words;
    this.order.classList.toggle("rb-primary", !acting);
    // Beside "Next turn", one slip of the thumb would lose the order of a running fight.
    const home = acting ? this.ending : this.buttons;
    if (this.order.parentNode !== home) {
      if (this.order.matches(":focus")) this.next.focus({ preventScroll: true });
      home.prepend(this.order);
    }
    this.next.classList.toggle("rb-primary", Boolean(acting));
    this.nobody.hidden = rows.length > 0;
    this.buttons.hidden = this.list.hidden = !rows.length;
    this.end.hidden = !round && members.every(({ sheet }) => sheet.saved);
    this.turn.draw();
  }

  private enlist(): void {
    enlist(this.host).catch((error) => (this.problem.textContent = problemOf(this.host, error)));
  }

  private tell(news: Promise<string[]>): void {
    this.notice.textContent = this.problem.textContent = "";
    news.then(
      (lines) => (this.notice.textContent = lines.join(" ")),
      (error) => (this.problem.textContent = problemOf(this.host, error)),
    );
  }

  private follow(): void {
    this.draw();
    if (this.turn.element.hidden)
      this.list.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    else this.round.scrollIntoView({ block: "start" });
  }
}
