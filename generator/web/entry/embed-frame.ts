// The page that every iframe shows: embed.html#key=book/table/id
import { h } from "../site/dom";

function show(): void {
  // Some tools that embed by address drop a fragment, so a query works too.
  const asked = new URLSearchParams(location.hash.slice(1) || location.search);
  const colours = asked.get("colours");
  document.documentElement.style.colorScheme = colours === "auto" ? "light dark" : (colours ?? "");
  document.body.replaceChildren(
    h("rollbook-embed", {
      "data-site": "../../",
      "data-key": asked.get("key") ?? "",
      "data-seed": asked.get("seed") ?? undefined,
    }),
  );
}

addEventListener("hashchange", show);
addEventListener("rollbook-roll", (event) =>
  parent.postMessage({ type: event.type, ...(event as CustomEvent).detail }, "*"),
);
show();
