// <rb-log>: the reader's latest rolls, from every page.
import { h } from "../site/dom";
import { site } from "../site/site";
import type { Logged } from "../store/contents";
import { addressOf, joinLogs } from "../store/log";
import { store } from "../store/page";
import { button } from "./button";
import { StoredView } from "./stored-view";

const LONGEST_TEXT = 600;

document.addEventListener("rollbook-roll", (event) => {
  const { name, text, url } = (event as CustomEvent<Logged>).detail;
  const short = text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
  const roll = { name, text: short, url, time: Date.now() };
  store.write("log", joinLogs([roll], store.read("log", [])));
});

function line(roll: Logged): HTMLElement {
  const { name, text, time } = roll;
  // It may have been rolled on another host, or before a bundle was moved.
  const rolled = addressOf(roll);
  const url = rolled && site.url(rolled.key) + rolled.fragment;
  const when = new Date(time);
  const today = when.toDateString() === new Date().toDateString();
  const shown = when.toLocaleString(site.facts.language === "en" ? [] : site.facts.language, {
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

class Log extends StoredView {
  protected connect(signal: AbortSignal): void {
    store.watch("log", () => this.draw(), signal);
    this.draw();
  }

  private draw(): void {
    const rolls = store.read("log", []);
    const clear = () => confirm(site.word("log-forget")) && store.write("log", []);
    this.replaceChildren(
      h("h2", {}, site.word("log")),
      rolls.length ? h("ol", {}, ...rolls.map(line)) : h("p", {}, site.word("log-empty")),
      rolls.length ? button("log-clear", clear, "rb-quiet") : "",
    );
  }
}

customElements.define("rb-log", Log);
