// Brings the sentence that a result quoted into view, on the page that it leads to.
import { tokens } from "./tokens";

const BLOCKS = "p, li, tr, dl, dd, blockquote";

/** The page's words differ a little from the index's, so the closest block is taken. */
export function showSentence(sentence: string, anchor: string): void {
  const heading = document.getElementById(decodeURIComponent(anchor));
  const wanted = new Set(tokens(sentence));
  let best = { block: heading as Element | null, had: wanted.size / 2 };
  for (const block of (document.querySelector("article") ?? document).querySelectorAll(BLOCKS)) {
    const before =
      heading && heading.compareDocumentPosition(block) & Node.DOCUMENT_POSITION_PRECEDING;
    if (before || block.closest("nav, dialog, [hidden]")) continue;
    const parts = block.matches("tr, dl") ? [...block.querySelectorAll("th, td, dt, dd")] : [block];
    const words = new Set(tokens(parts.map((part) => part.textContent).join(" ")));
    const had = [...wanted].filter((word) => words.has(word)).length;
    if (had > best.had || (had === best.had && best.block?.contains(block))) best = { block, had };
  }
  const { block } = best;
  block?.closest("details")?.toggleAttribute("open", true);
  block?.scrollIntoView({ block: block === heading ? "start" : "center", behavior: "instant" });
  if (block instanceof HTMLElement && block !== heading)
    block.style.background = "var(--rb-highlight)";
}
