// The page that every iframe shows: embed.html#key=book/table/id
import { h } from "../site/dom";

function show(): void {
  // Some tools that embed by address drop a fragment, so a query works too.
  const asked = new URLSearchParams(location.hash.slice(1) || location.search);
  // Inside a frame, the preferred colours are those of the page around it.
  const colours = asked.get("colours") ?? "auto";
  document.documentElement.style.colorScheme = colours === "auto" ? "light dark" : colours;
  document.body.replaceChildren(
    h("rollbook-embed", {
      "data-site": "../../",
      "data-key": asked.get("key") ?? "",
      "data-seed": asked.get("seed") ?? undefined,
    }),
  );
}

/** Only the reader's own roll may move the page around the frame. */
function reveal(roller: Element): void {
  const result = roller.querySelector(".rb-result, .rb-latest");
  if (!result) return;
  if (navigator.userActivation.isActive && document.hasFocus())
    return result.scrollIntoView({ block: "nearest" });
  const { top, bottom } = result.getBoundingClientRect();
  scrollBy(0, Math.max(0, Math.min(top, bottom - innerHeight)));
}

addEventListener("hashchange", show);
addEventListener("rollbook-roll", (event) => {
  const { detail } = event as CustomEvent;
  parent.postMessage({ type: event.type, ...detail }, "*");
  // Dice inside a result have a tray of their own.
  if (detail.key) reveal(event.composedPath()[0] as Element);
});
show();
