// What happens in the dialog as the reader types.
import { typedDice } from "../site/amount";
import { noteInHistory } from "../site/back";
import { h } from "../site/dom";
import { place } from "../site/place";
import { site } from "../site/site";
import type { Hint, Query } from "./filters";
import { filtering, find } from "./find";
import type { Frame } from "./frame";
import styles from "./panel.shadow.css";
import { addressOf, Results } from "./results";

// Names are answered at once. Text costs downloads and a roll is logged, so both wait for a pause.
const TEXT_DELAY_MS = 120;
const DICE_DELAY_MS = 400;
const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export class Panel {
  private readonly results = new Results();
  private readonly chips = h("div", {
    class: "rb-search-hints",
    role: "group",
    "aria-label": site.word("search-hints"),
  });
  private readonly dice = h("div", { class: "rb-search-dice md-typeset" });
  private readonly help = h(
    "ul",
    { class: "rb-search-help" },
    ...["names", "fields", "dice", "keys"].map((topic) =>
      h("li", {}, site.word(`search-help-${topic}`)),
    ),
  );
  private readonly faults = h("p", { class: "rb-search-faults", role: "alert", hidden: true });
  private readonly main: HTMLElement;
  /** Counts queries, so that a slow answer never replaces a later one. */
  private asked = 0;
  /** The text that the results belong to. */
  private answered?: string;
  /** The first result will stay first when the text has been searched. */
  private settled = false;

  constructor(private readonly frame: Frame) {
    const { dialog, input, status } = frame;
    const { list, more, side } = this.results;
    this.main = h(
      "div",
      { class: "rb-search-main" },
      this.faults,
      this.help,
      this.dice,
      list,
      more,
    );
    dialog.append(
      h("style", {}, styles),
      h("div", { class: "rb-search-strip" }, status, this.chips),
      h("div", { class: "rb-search-body" }, this.main, side),
    );
    input.addEventListener("input", () => this.update());
    dialog.addEventListener("keydown", (event) => this.press(event));
    dialog.addEventListener("click", (event) => {
      const here = !event.ctrlKey && !event.metaKey && !event.shiftKey;
      if (here && (event.target as Element).closest("a[href]")) this.leave();
    });
    dialog.addEventListener("close", () => (frame.entered = false));
  }

  async update(): Promise<void> {
    const { dialog, input, status } = this.frame;
    const [typed, question] = [input.value, ++this.asked];
    const current = () => question === this.asked;
    const reopened = typed === this.answered;
    if (!reopened) {
      this.dice.replaceChildren();
      dialog.querySelector(".rb-tray")?.remove();
    }
    if (typedDice(typed) && !reopened)
      pause(DICE_DELAY_MS).then(() => current() && !this.dice.firstChild && this.roll());
    try {
      const answer = await find(typed);
      if (!current()) return;
      this.answered = typed;
      this.help.hidden = Boolean(typed.trim());
      this.results.show(answer, answer.hits);
      this.main.scrollTop = 0;
      this.report(answer.query, false);
      if (!answer.query.filters.length) await pause(TEXT_DELAY_MS);
      if (!current()) return;
      const offers = filtering()
        .then(({ hints }) => hints(typed, answer.query))
        .catch(() => []);
      offers.then((offered) => current() && this.offer(offered));
      const hits = typedDice(typed) ? answer.hits : await answer.complete();
      if (!current()) return;
      this.results.show(answer, hits);
      this.report(answer.query, true);
    } catch {
      if (current()) status.textContent = site.word("search-failed");
    }
  }

  /** Says how many results there are, and opens the first if Enter is waiting for it. */
  private report({ faults }: Query, complete: boolean): void {
    const { input, status } = this.frame;
    const count = this.results.hits.length;
    const word = count ? (count > 1 ? "count" : "one") : complete ? "none" : "loading";
    const silent = !input.value.trim() || (!count && typedDice(input.value));
    status.textContent = silent ? "" : site.word(`search-${word}`, { count });
    this.faults.textContent = faults.join(" ");
    this.faults.hidden = !faults.length;
    this.settled = complete || !this.results.hits[0]?.guess;
    if (this.frame.entered) this.enter();
  }

  private offer(offered: Hint[]): void {
    const { input } = this.frame;
    const chip = ({ label, query }: Hint) => {
      const onclick = () => {
        input.value = query;
        input.focus();
        this.update();
      };
      return h("button", { type: "button", class: "rb-chip", onclick }, label);
    };
    this.chips.replaceChildren(...offered.map(chip));
  }

  private roll(): void {
    const sum = this.frame.input.value.replace(/\s/g, "");
    this.dice.replaceChildren(h("rb-roll", { "data-now": true }, sum));
  }

  private enter(): void {
    const { input } = this.frame;
    const [first] = this.results.hits;
    const dice = typedDice(input.value) && !first?.exact;
    if (input.value !== this.answered || !(dice || (first && this.settled))) return;
    this.frame.entered = false;
    if (dice || !first) return this.roll();
    this.leave();
    addressOf(first).then(place.go);
  }

  /** Back then returns to the query. */
  private leave(): void {
    noteInHistory({ search: this.frame.input.value });
    this.frame.dialog.close();
  }

  private press(event: KeyboardEvent): void {
    const { input } = this.frame;
    const stops: HTMLElement[] = [input, ...this.results.links];
    const at = stops.indexOf(event.target as HTMLElement);
    if (at < 0 || event.isComposing || event.ctrlKey || event.metaKey) return;
    if (event.key === "ArrowDown") (stops[at + 1] ?? this.results.more).focus();
    else if (event.key === "ArrowUp") stops[at - 1]?.focus();
    else if (event.key === "Enter" && event.shiftKey) this.results.act();
    else if (event.key === "Enter" && !at) this.enter();
    else {
      if (event.key.length === 1 || event.key === "Backspace") input.focus();
      return;
    }
    event.preventDefault();
  }
}
