// <rb-story>: the reader's way through the entries of a kind that has a start.
import { keptName } from "../engine/inputs";
import { hostOf } from "../rollers/host";
import { h } from "../site/dom";
import { place } from "../site/place";
import { site } from "../site/site";
import type { Stop } from "../store/contents";
import { remember } from "../store/memory";
import { store } from "../store/page";
import { button } from "./button";
import { openDrawer } from "./drawer";
import { StoredView } from "./stored-view";

/** Whether the link leads to an entry of the story that this page belongs to. */
export function isChoice(link: HTMLElement): boolean {
  const story = document.querySelector<HTMLElement>("rb-story");
  return Boolean(story) && link.dataset.key?.split("/")[1] === story?.dataset.kind?.split("/")[2];
}

class Story extends StoredView {
  protected connect(signal: AbortSignal): void {
    store.watch(this.stored, () => this.draw(), signal);
    addEventListener("pageshow", ({ persisted }) => persisted && this.arrive(), { signal });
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

  /** Coming to the entry before this one without choosing it is the browser's own way back. */
  private arrive(): void {
    const { key, name = "", formerly = "" } = this.dataset;
    if (!key) return;
    const own = [key, ...formerly.split(" ").map((id) => key.replace(/[^/]*$/, id))];
    const way = this.way.map((stop) => (own.includes(stop.key) ? { key, name } : stop));
    if (way.at(-1)?.key !== key) {
      if (way.at(-2)?.key === key) way.pop();
      else way.push({ key, name });
    }
    store.write(this.stored, way);
  }

  private choose({ target }: Event): void {
    const link = (target as Element).closest?.<HTMLElement>("a[data-key]");
    const [way, key] = [this.way, link?.dataset.key];
    const before = way.at(-2);
    if (before && before.key === key) store.write(this.stored, [...way, before]);
  }

  private returnTo(way: Stop[]): void {
    store.write(this.stored, way);
    place.go(site.url(way.at(-1)?.key ?? this.dataset.start ?? ""));
  }

  private async startAgain(): Promise<void> {
    if (!confirm(site.word("story-forget"))) return;
    const [host, key] = [hostOf(this), `${this.dataset.book}/~flags`];
    const node = await host.nodes.one(key).catch(() => null);
    if (node === null) return alert(site.word("not-loaded"));
    const flags = node?.type === "table" ? (node.inputs ?? []) : [];
    remember(host, { kept: Object.fromEntries(flags.map(({ id }) => [keptName(key, id), null])) });
    this.returnTo([]);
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
    const { way } = this;
    const last = way.at(-1);
    const back = button("back", () => this.returnTo(way.slice(0, -1)), "rb-back");
    back.disabled = way.length < 2;
    const onward = h(
      "a",
      { class: "rb-button rb-primary", href: site.url(last?.key ?? this.dataset.start ?? "") },
      last ? site.word("story-continue", { name: last.name }) : site.word("story-start"),
    );
    this.replaceChildren(
      this.dataset.key ? back : onward,
      button("story-flags", () => this.showFlags()),
      last ? button("story-way", () => this.showWay()) : "",
      last && !this.dataset.key ? button("story-again", () => this.startAgain()) : "",
    );
  }
}

customElements.define("rb-story", Story);
