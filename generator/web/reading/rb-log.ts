// <rb-log>: the reader's latest rolls, from every page.
import { h } from "../site/dom";
import { site } from "../site/site";
import type { Logged } from "../store/contents";
import { read, watch, write } from "../store/page";
import { button } from "./button";

const LOG = "log";
const MOST_ROLLS = 100;
const LONGEST_TEXT = 600;

document.addEventListener("rollbook-roll", (event) => {
  const { name, text, url } = (event as CustomEvent<Logged>).detail;
  const short = text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
  const rolls = [{ name, text: short, url, time: Date.now() }, ...read(LOG, [])];
  write(LOG, rolls.slice(0, MOST_ROLLS));
});

function line({ name, text, url, time }: Logged): HTMLElement {
  const when = new Date(time);
  const today = when.toDateString() === new Date().toDateString();
  const shown = when.toLocaleString([], {
    timeStyle: "short",
    dateStyle: today ? undefined : "medium",
  });
  return h(
    "li",
    {},
    h("time", { datetime: when.toISOString() }, shown),
    url ? h("a", { href: url }, name) : h("b", {}, name),
    h("p", {}, text),
  );
}

class Log extends HTMLElement {
  private connection?: AbortController;

  connectedCallback(): void {
    this.connection = new AbortController();
    watch(LOG, () => this.draw(), this.connection.signal);
    this.draw();
  }

  disconnectedCallback(): void {
    this.connection?.abort();
  }

  private draw(): void {
    const rolls = read(LOG, []);
    const clear = () => confirm(site.word("log-forget")) && write(LOG, []);
    this.replaceChildren(
      h("h2", {}, site.word("log")),
      rolls.length ? h("ol", {}, ...rolls.map(line)) : h("p", {}, site.word("log-empty")),
      rolls.length ? button("log-clear", clear, "rb-quiet") : "",
    );
  }
}

customElements.define("rb-log", Log);
