import { define as defineAtOnce } from "../rollers/element";
import type { Root, Start } from "../rollers/host";
import { startInline } from "../rollers/inline";
import { keysIn } from "../rollers/nodes";
import { host, whenIdle } from "../rollers/page";
import { startTable } from "../rollers/table";
import { store } from "../store/page";

(document as Root).rollbookHost = host;

const define = (name: string, start: Start) =>
  defineAtOnce(name, (element, own) => store.ready.then(() => start(element, own)));

define("rb-table", startTable);
define("rb-roll", (element, own) => {
  const keys = keysIn(JSON.parse(element.dataset.text ?? "[]"));
  if (keys.length) whenIdle((most) => own.nodes.load(keys, most));
  return startInline(element, own);
});
for (const name of ["rb-procedure", "rb-flags", "rb-saved"] as const)
  define(name, async (element, own) => (await own.nodes.procedures()).starts[name]?.(element, own));
