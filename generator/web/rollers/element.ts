// The life of a roller's custom element: it loads once, and listens only while it is on the page.
import { h } from "../site/dom";
import { type Host, hostOf, type Start } from "./host";

export const button = (label: string, onclick: (event: Event) => unknown, style = "rb-quiet") =>
  h("button", { type: "button", class: `rb-button ${style}`, onclick }, label);

const parsed = () =>
  document.readyState === "loading" &&
  new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

export function define(name: string, start: Start): void {
  // An embed from another site may have been first.
  if (customElements.get(name)) return;
  customElements.define(
    name,
    class extends HTMLElement {
      private widget?: ReturnType<Start>;
      private life?: AbortController;

      async connectedCallback() {
        const { signal } = (this.life = new AbortController());
        await parsed();
        if (signal.aborted) return;
        const widget = await (this.widget ??= this.begin(hostOf(this)));
        if (!signal.aborted) widget?.connect(signal);
      }

      disconnectedCallback() {
        this.life?.abort();
      }

      private async begin(host: Host) {
        // A copy of a live element holds dead controls.
        this.querySelector(":scope > .rb-roller")?.remove();
        const fail = (word: string, retry?: Node) =>
          this.append(
            h("p", { class: "rb-roller rb-problem", role: "alert" }, host.word(word), retry),
          );
        try {
          const widget = await start(this, host);
          if (!widget) fail("roll-gone");
          return widget;
        } catch {
          const again = () => {
            this.widget = undefined;
            void this.connectedCallback();
          };
          fail("roll-offline", button(host.word("roll-retry"), again));
        }
      }
    },
  );
}
