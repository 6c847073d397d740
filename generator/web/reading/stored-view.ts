import { store } from "../store/page";

/** An element that shows something of the store. It starts once that is ready. */
export abstract class StoredView extends HTMLElement {
  private connection?: AbortController;

  /** `signal` aborts when it leaves the page. */
  protected abstract connect(signal: AbortSignal): void;

  async connectedCallback(): Promise<void> {
    const { signal } = (this.connection = new AbortController());
    await store.ready;
    if (!signal.aborted) this.connect(signal);
  }

  disconnectedCallback(): void {
    this.connection?.abort();
  }
}
