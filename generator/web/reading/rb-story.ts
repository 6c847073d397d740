// <rb-story>: the reader's way through the entries of a kind that has a start.
import { hostOf } from "../rollers/host";
import { h } from "../site/dom";
import { place } from "../site/place";
import { site } from "../site/site";
import type { Stop } from "../store/contents";
import { store } from "../store/page";
import { button } from "./button";
import { openDrawer } from "./drawer";
import { restart } from "./restart";
import { StoredView } from "./stored-view";

/** Lists of pages lead to an entry to read it, never to play it. */
const ONLY_TO_READ = "nav, .rb-links";

/** Whether the link starts a story that this page opens, or leads on from the page's entry. */
export const isChoice = ({ dataset }: HTMLElement) =>
  [...document.querySelectorAll<HTMLElement>("rb-story")].some(({ dataset: story }) =>
    (story.choices ?? story.start)?.split(" ").includes(dataset.key ?? "-"),
  );

class Story extends StoredView {
  protected connect(signal: AbortSignal): void {
    store.watch(this.stored, () => this.draw(), signal);
    addEventListener("click", (event) => this.choose(event), { signal, capture: true });
    this.arrive();
    this.draw();
  }

  private get stored(): `story:${string}` {
    return `story:${this.dataset.kind}`;
  }

  private get way(): Stop[] {
    return store.read(this.stored, []);
  }

  /** This page's entry, if it has one. */
  private get stop(): Stop | undefined {
    const { key, name = "" } = this.dataset;
    return key ? { key, name } : undefined;
  }

  /** The way takes this entry's present key and name. Opening the first entry begins it. */
  private arrive(): void {
    const { stop, way } = this;
    const { start, formerly = "" } = this.dataset;
    if (!stop) return;
    const own = [stop.key, ...formerly.split(" ").map((id) => stop.key.replace(/[^/]*$/, id))];
    const next = way.map((each) => (own.includes(each.key) ? stop : each));
    if (!way.length && stop.key === start) next.push(stop);
    if (JSON.stringify(next) !== JSON.stringify(way)) store.write(this.stored, next);
  }

  /**
   * Only a choice in the party's own entry moves it, or another choice in the entry before, to
   * which the browser's Back leads. A link that opens in a new tab is for reading ahead.
   */
  private choose(event: MouseEvent): void {
    const link = (event.target as Element).closest?.<HTMLElement>("a[data-key]");
    const { key } = link?.dataset ?? {};
    if (!link || !key || !isChoice(link) || link.closest(ONLY_TO_READ)) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    const way = this.wayUpToHere();
    if (way && key !== this.dataset.key)
      store.write(this.stored, [...way, { key, name: link.textContent ?? "" }]);
  }

  private wayUpToHere(): Stop[] | undefined {
    const { way } = this;
    return [way, way.slice(0, -1)].find((part) => this.stop && part.at(-1)?.key === this.stop.key);
  }

  private returnTo(way: Stop[]): void {
    store.write(this.stored, way);
    place.go(site.url(way.at(-1)?.key ?? this.dataset.start ?? ""));
  }

  private async startAgain(): Promise<void> {
    if (!confirm(site.word("story-forget"))) return;
    const { book = "", kind = "" } = this.dataset;
    await restart(hostOf(this), book, kind).then(
      () => this.returnTo([]),
      () => alert(site.word("not-loaded")),
    );
  }

  private showWay(): void {
    const { way } = this;
    const stops = way.map(({ name }, index) => {
      const onclick = () => {
        drawer.close();
        this.returnTo(way.slice(0, index + 1));
      };
      return h("li", {}, h("button", { class: "rb-button rb-quiet", onclick }, name));
    });
    const again = () => {
      void this.startAgain();
      drawer.close();
    };
    const drawer = openDrawer(
      site.word("story-way"),
      h("h2", {}, site.word("story-way")),
      h("ol", { class: "rb-way", reversed: true }, ...stops.reverse()),
      button("story-again", again),
      h("rb-backup-offer"),
    );
  }

  private showFlags(): void {
    const title = site.word("story-flags");
    openDrawer(title, h("h2", {}, title), h("rb-flags", { "data-book": this.dataset.book }));
  }

  private draw(): void {
    const { way, stop } = this;
    const last = way.at(-1);
    const onward = h(
      "a",
      { class: "rb-button rb-primary", href: site.url(last?.key ?? this.dataset.start ?? "") },
      last ? site.word("story-continue", { name: last.name }) : site.word("story-start"),
    );
    if ("brief" in this.dataset) return this.replaceChildren(...(last ? [onward] : []));
    if (stop && stop.key !== last?.key) {
      const move = () => store.write(this.stored, this.wayUpToHere() ?? [...way, stop]);
      return this.replaceChildren(button("story-move", move), onward);
    }
    const back = button("back", () => this.returnTo(way.slice(0, -1)), "rb-back");
    back.disabled = way.length < 2;
    this.replaceChildren(
      stop ? back : onward,
      button("story-flags", () => this.showFlags()),
      last ? button("story-way", () => this.showWay()) : "",
      last && !stop ? button("story-again", () => this.startAgain()) : "",
    );
  }
}

customElements.define("rb-story", Story);
