// Under `rollbook serve`: reloads the page when the site changes, and shows any error over it.
import { h } from "../site/dom";

const shown = (document.currentScript as HTMLElement).dataset.site;
const box = h("pre", { id: "rb-preview-error", role: "alert", tabindex: 0 });
Object.assign(box.style, {
  position: "fixed",
  inset: "auto 0 0",
  zIndex: "9999",
  maxHeight: "60vh",
  margin: "0",
  padding: "16px",
  overflow: "auto",
  whiteSpace: "pre-wrap",
  font: "14px/1.45 ui-monospace, monospace",
  color: "#fff",
  background: "#7a1410",
});

async function follow(seen = ""): Promise<void> {
  // A hidden tab holds no connection, since a browser allows only six to one host.
  if (document.hidden) {
    return document.addEventListener("visibilitychange", () => follow(), { once: true });
  }
  try {
    const { news, site, error } = await (await fetch(`/.rollbook/news?${seen}`)).json();
    if (site !== shown) return location.reload();
    box.textContent = error;
    if (error) document.body.append(box);
    else box.remove();
    void follow(news);
  } catch {
    setTimeout(follow, 1000);
  }
}

void follow();
