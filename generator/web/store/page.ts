// The store of the page's own site. All scripts of a page share the one object.
import { site } from "../site/site";
import { type Area, type Backing, decoded, local } from "./area";
import type { Contents, Name, Store, WholeStore } from "./contents";
import { claimArea } from "./owner";

/** What a backing tells the page, by key. */
export interface Listener {
  /** Another tab wrote it or, with no key, anything may have changed. */
  changed(key: string | null): void;
  /** A write that seemed to work did not. */
  failed(key: string, text: string): void;
}

/** Fires `stored` after each change and `unsaved` after each failed write, with the name. */
class PageStore extends EventTarget implements Store, WholeStore {
  /** None while storage is blocked. */
  area?: Area;
  /** What could not be written. It lives on until the page closes, and can still be exported. */
  readonly unsaved = new Map<Name, string>();
  /** Nothing can be read or kept before this. */
  readonly ready: Promise<void>;

  constructor() {
    super();
    const nameOf = (key: string) => key.slice(this.area?.prefix.length) as Name;
    const listener: Listener = {
      changed: (key) => {
        if (key === null) this.tell("stored");
        else if (this.area && key.startsWith(this.area.prefix)) this.tell("stored", nameOf(key));
      },
      failed: (key, text) => this.hold(nameOf(key), decoded(nameOf(key), text)),
    };
    this.ready = this.open(listener).catch(() => {});
  }

  names = () => [...new Set([...(this.area?.names() ?? []), ...this.unsaved.keys()])];

  read = <N extends Name>(name: N, otherwise: Contents[N]): Contents[N] =>
    JSON.parse(this.unsaved.get(name) ?? "null") ?? this.area?.read(name) ?? otherwise;

  write = <N extends Name>(name: N, value: Contents[N]): void => {
    try {
      if (!this.area) throw new Error("storage is blocked");
      this.area.write(name, value);
      this.unsaved.delete(name);
    } catch {
      this.hold(name, value);
    }
    this.tell("stored", name);
  };

  /** Also for other tabs' writes. With no `name`, for all names. */
  watch = (name: Name | undefined, action: () => void, signal?: AbortSignal): void => {
    const heed = (event: Event) => {
      const { detail } = event as CustomEvent<Name | null>;
      if (!name || !detail || detail === name) action();
    };
    this.addEventListener("stored", heed, { signal });
  };

  /** On most pages this is done when it returns, so that the reader's colours never flash. */
  private async open(listener: Listener): Promise<void> {
    // Firefox gives each local file a storage of its own. The one-file bundle is only one.
    const apart = /^file:/.test(site.root) && location.href.startsWith(site.root);
    if (apart && navigator.userAgent.includes("Firefox/")) {
      type Connect = (listener: Listener) => Promise<Backing>;
      const connect = await site.file<Connect>("storage-client.js");
      this.area = claimArea(await connect(listener), site);
      return listener.changed(null);
    }
    addEventListener("storage", ({ key }) => listener.changed(key));
    // A page that the Back button brings to life has missed those events.
    addEventListener("pageshow", ({ persisted }) => persisted && listener.changed(null));
    this.area = claimArea(local, site);
  }

  private hold(name: Name, value: unknown): void {
    this.unsaved.set(name, JSON.stringify(value));
    this.tell("unsaved", name);
  }

  private tell(type: string, detail?: Name): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}

declare global {
  interface Window {
    rollbookStore?: PageStore;
  }
}

export const store: PageStore = (window.rollbookStore ??= new PageStore());
