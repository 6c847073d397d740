// The combat view: the turn that is being played, everyone in order, and those who can join.
import type { Procedure } from "../engine/program";
import { button } from "../rollers/element";
import { type Host, problemOf } from "../rollers/host";
import { folded } from "../rollers/trace";
import { h } from "../site/dom";
import { endFight } from "../store/fight";
import { store } from "../store/page";
import { readSheets, watchSheets } from "../store/sheets";
import { undoable } from "../store/undo";
import { drawFighter } from "./fighter";
import { enlist, fighters, namesOf, passTurn, release, rollTurns, roundOf } from "./fighters";
import type { Member } from "./members";
import { named, redraw } from "./redraw";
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
  private readonly list = h("div");
  private readonly buttons = h("div", { class: "rb-actions rb-turns" });
  private readonly undo = h("rb-undo", { "data-topic": "fight" });
  private readonly end: HTMLElement;

  constructor(
    private readonly host: Host,
    procedures: Procedure[],
  ) {
    const those = (role: string) => procedures.filter(({ combat }) => combat === role);
    this.turn = new Turn(host, those("action"));
    this.end = button(host.word("fight-end"), () => {
      undoable(store, "fight", host.word("fight-ended"), () => endFight(host));
      this.undo.focus();
    });
    const joining = those("group").map(({ key, name }) =>
      folded(host.word("fight-add", { name }), () => h("rb-procedure", { "data-key": key })),
    );
    const { round, notice, problem, turn, list, buttons } = this;
    this.element = h(
      "div",
      {},
      h("div", { class: "rb-fight" }, round, notice, problem, turn.element, list, buttons),
      h("div", { class: "rb-joining" }, ...joining),
      this.end,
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
    const [sheets, round] = [readSheets(host), roundOf(host)];
    const [members, names] = [fighters(host, sheets), namesOf(host, sheets)];
    const acting = members.find(({ id }) => id === host.read("acting", ""));
    const rows = members.map((member) => {
      const row = drawFighter(host, member, names.get(member.id), () => this.release([member]));
      if (member === acting) row.ariaCurrent = "true";
      return row;
    });
    const name = acting && names.get(acting.id);
    const words = name ? host.word("fight-round", { round, name }) : "";
    if (this.round.textContent !== words) this.round.textContent = words;
    redraw(
      this.list,
      rows.length ? h("ol", { class: "rb-combat" }, ...rows) : host.word("play-no-combat"),
    );
    const order = () => this.tell(rollTurns(host).then(() => []));
    const next = () => this.tell(passTurn(host));
    const buttons = [
      named("turns", button(host.word("play-turns"), order, acting ? "" : "rb-primary")),
      named("next", button(host.word("play-next"), next, acting ? "rb-primary" : "")),
    ];
    redraw(this.buttons, ...(rows.length ? buttons : []));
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
