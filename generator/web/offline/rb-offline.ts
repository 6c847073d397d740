// The offline page's controls. Its markup is rollbook/render/templates/html/offline.html.
import { site } from "../site/site";
import { cacheName, forget, type Progress, WORKER } from "./deployment";
import { hosted } from "./install";

export class Offline extends HTMLElement {
  private channel?: BroadcastChannel;

  connectedCallback(): void {
    if (!hosted) return this.replaceChildren(site.word("offline-copy"));
    if (!navigator.serviceWorker) return;
    this.channel = new BroadcastChannel(cacheName(site.root));
    this.channel.onmessage = ({ data }: MessageEvent<Progress>) =>
      Object.assign(this.inside("progress"), { max: data.all, value: data.done });
    this.inside("[name=save]").onclick = () => this.save();
    this.inside("[name=remove]").onclick = () => this.discard();
    void this.look();
  }

  disconnectedCallback(): void {
    this.channel?.close();
  }

  private inside(selector: string): HTMLElement {
    return this.querySelector(selector) as HTMLElement;
  }

  /** A site higher up on the same host may have a worker too. */
  private async registration(): Promise<ServiceWorkerRegistration | undefined> {
    const all = await navigator.serviceWorker.getRegistrations();
    return all.find(({ scope }) => scope === site.root);
  }

  private async look(otherwise = "unsaved"): Promise<void> {
    const found = await this.registration();
    const { installing, waiting, active } = found ?? {};
    if (found) found.onupdatefound = () => this.look();
    if (installing)
      installing.onstatechange = () =>
        installing.state === "redundant" && !active ? this.show("failed") : this.look();
    const saved = active && waiting ? "newer" : (active ?? waiting) && "saved";
    this.show(installing ? "saving" : (saved ?? otherwise));
  }

  private show(state: string): void {
    const focused = this.matches(":focus-within");
    const status = this.inside("[role=status]");
    status.textContent = site.word(`offline-${state}`);
    this.dataset.state = state;
    this.inside("progress").hidden = state !== "saving";
    this.inside("[name=save]").hidden = state !== "unsaved" && state !== "failed";
    this.inside("[name=remove]").hidden = state !== "saved" && state !== "newer";
    status.tabIndex = -1;
    if (focused) status.focus();
  }

  private async save(): Promise<void> {
    this.show("saving");
    // Without this, a browser that is short of room may drop the copy unasked.
    void navigator.storage?.persist?.();
    await navigator.serviceWorker
      .register(site.root + WORKER, { updateViaCache: "none" })
      .catch(() => undefined);
    await this.look("failed");
  }

  private async discard(): Promise<void> {
    await (await this.registration())?.unregister();
    await forget(site.root);
    await this.look();
  }
}
