// <rb-backup>: export and import, and play in this browser that may be this site's.
import { h } from "../../site/dom";
import { site } from "../../site/site";
import type { Area } from "../../store/area";
import { type Imported, importPlay, incomingOf, readExport } from "../../store/import";
import { playOf, readItems } from "../../store/items";
import type { Incoming } from "../../store/merge";
import { possiblyOwn, settle } from "../../store/owner";
import { store } from "../../store/page";
import { button } from "../button";
import { StoredView } from "../stored-view";
import { downloadExport } from "./export";
import { drawKept, nameOf, summary } from "./report";

/** More than a browser stores. */
const MOST_BYTES = 20_000_000;
const MOST_NAMED = 5;

/** Whether the reader wants it, where it is not plainly this site's. */
function wanted({ site: from }: Imported): boolean {
  const { name, edition, books } = site.facts;
  if (!from) return true;
  if (from.edition === "gm" && edition !== "gm") return confirm(site.word("import-gm"));
  const related = from.name === name || from.books.some((id) => Object.hasOwn(books, id));
  return related || confirm(site.word("import-foreign", { name: from.name }));
}

class Backup extends StoredView {
  private readonly found = h("div");
  private readonly notice = h("p", { class: "rb-notice", role: "status", tabindex: -1 });
  private readonly kept = h("div", { class: "rb-differing" });

  protected connect(): void {
    const chooser = h("input", { type: "file", accept: ".json,application/json", hidden: true });
    chooser.onchange = async () => {
      const [file] = chooser.files ?? [];
      if (file) await this.open(file);
      chooser.value = "";
    };
    const onundone = () => {
      this.say("");
      this.drawFound();
    };
    this.replaceChildren(
      h("h2", {}, site.word("backup")),
      this.found,
      h("p", {}, site.word("backup-about")),
      h(
        "div",
        { class: "rb-actions" },
        button("play-export", downloadExport),
        button("play-import", () => chooser.click()),
        chooser,
      ),
      this.notice,
      this.kept,
      h("rb-undo", { "data-topic": "import", onundone }),
    );
    this.drawFound();
  }

  private say(words: string, ...kept: HTMLElement[]): void {
    this.notice.textContent = words;
    this.kept.replaceChildren(...kept);
  }

  private async open(file: File): Promise<void> {
    let imported: Imported;
    try {
      imported = readExport(file.size > MOST_BYTES ? "" : await file.text());
    } catch {
      return this.say(site.word("play-bad-file"));
    }
    if (!wanted(imported)) return this.say("");
    this.add(incomingOf(store, imported), site.word("import-done", { name: file.name }));
  }

  private add(incoming: Incoming, words: string, chosen?: string[]): void {
    const merged = importPlay(store, incoming, words, chosen);
    const take = (ids: string[]) => this.add(incoming, words, ids);
    this.say(summary(merged), ...drawKept(merged, take));
    this.notice.focus();
  }

  private drawFound(): void {
    const areas = store.area ? possiblyOwn(store.area, site) : [];
    this.found.replaceChildren(...areas.flatMap((area) => this.offer(area) ?? []));
  }

  private offer(area: Area): HTMLElement | undefined {
    const items = [...readItems(area)].filter(([id]) => id !== "log");
    if (!items.length) return;
    const names = items.slice(0, MOST_NAMED).map(([id, item]) => nameOf(id, item));
    if (items.length > MOST_NAMED) names.push("…");
    const leave = () => {
      settle(store, area.id);
      this.drawFound();
    };
    const bring = () => {
      const incoming = incomingOf(store, { play: playOf(readItems(area)), versions: {} });
      this.add({ ...incoming, area: area.id }, site.word("found-done"));
      this.drawFound();
    };
    return h(
      "div",
      { class: "rb-found" },
      h("p", {}, site.word("found", { names: names.join(", ") })),
      button("found-bring", bring, "rb-primary"),
      button("found-leave", leave, "rb-quiet"),
    );
  }
}

customElements.define("rb-backup", Backup);
