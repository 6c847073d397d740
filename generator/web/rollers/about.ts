// What follows a table's result: how it came about, and copying it or its link.
import { h } from "../site/dom";
import { copyButton } from "./result";
import type { TableRoller } from "./table";
import { drawTrace, folded } from "./trace";
import { written } from "./writing";

export function addAbout(roller: TableRoller, signal: AbortSignal): void {
  const { host, node } = roller;
  const about = h("div", { class: "rb-about" });
  const draw = () => {
    about.hidden = !roller.last;
    if (!roller.last) return;
    const { result, ask } = roller.last;
    const link = host.link?.(node.key, ask, result.text);
    const open = about.querySelector("[open]") !== null;
    about.replaceChildren(
      folded(host.word("roll-how"), () => drawTrace(host, result.trace), open),
      copyButton(host, "roll-copy", () => written(host, result.parts) || result.text),
      link ? copyButton(host, "roll-link", () => host.share?.(link) ?? link) : "",
    );
  };
  roller.box.append(about);
  roller.addEventListener("result", draw, { signal });
  signal.addEventListener("abort", () => about.remove());
  draw();
}
