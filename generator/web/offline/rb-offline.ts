// The offline page's controls. Its markup is rollbook/render/templates/html/offline.html.
import { site } from "../site/site";
import { cacheName } from "./copy";
import { WrongAnswer } from "./download";
import { hosted } from "./install";
import { condition, removeSite, saveSite } from "./saving";

/** The buttons of each state. */
const STATES = {
  checking: [],
  unable: [],
  unsaved: ["save"],
  saving: [],
  saved: ["remove"],
  incomplete: ["save", "remove"],
  failed: ["save", "remove"],
};
type State = keyof typeof STATES;

export class Offline extends HTMLElement {
  /** To this page in other tabs, where what it says may have become untrue. */
  private others?: BroadcastChannel;

  connectedCallback(): void {
    if (!hosted) return this.replaceChildren(site.word("offline-copy"));
    if (!navigator.serviceWorker) return;
    this.others = new BroadcastChannel(cacheName(site.root));
    this.others.onmessage = () => this.look();
    this.inside("[name=save]").onclick = () => this.save();
    this.inside("[name=remove]").onclick = () => this.discard();
    this.show("checking");
    void this.look();
  }

  disconnectedCallback(): void {
    this.others?.close();
  }

  private inside(selector: string): HTMLElement {
    return this.querySelector(selector) as HTMLElement;
  }

  private async look(): Promise<void> {
    // A browser that blocks storage refuses even to say what it has.
    const state = await condition(site.root).catch(() => "unable" as const);
    if (this.dataset.state !== "saving") this.show(state);
  }

  private show(state: State, words = site.word(`offline-${state}`)): void {
    const focused = this.matches(":focus-within");
    const status = this.inside("[role=status]");
    status.textContent = words;
    this.dataset.state = state;
    this.inside("progress").hidden = state !== "saving";
    for (const name of ["save", "remove"])
      this.inside(`[name=${name}]`).hidden = !STATES[state].some((each) => each === name);
    status.tabIndex = -1;
    if (focused) status.focus();
  }

  private async save(): Promise<void> {
    const bar = this.inside("progress");
    bar.removeAttribute("value");
    this.show("saving");
    // Without this, a browser that is short of room may drop the copy unasked.
    void navigator.storage?.persist?.();
    try {
      await saveSite(site.root, (value, max) => Object.assign(bar, { max, value }));
      this.show((await condition(site.root)) === "saved" ? "saved" : "failed");
    } catch (error) {
      const path = error instanceof WrongAnswer && error.path;
      this.show("failed", path ? site.word("offline-wrong-answer", { path }) : undefined);
    }
    this.others?.postMessage("changed");
  }

  private async discard(): Promise<void> {
    this.show("checking");
    await removeSite(site.root).finally(() => this.look());
    this.others?.postMessage("changed");
  }
}
