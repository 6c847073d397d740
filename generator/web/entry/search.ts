// Loaded on first use by search-box.ts, which hands it the dialog.
import { find } from "../search/find";
import type { Frame } from "../search/frame";
import { Panel } from "../search/panel";
import type { DataScript } from "../site/files";

let panel: Panel | undefined;
const attach = (frame: Frame) => (panel ??= new Panel(frame)).update();

(document.currentScript as DataScript).rollbook = Object.assign(attach, { find });
