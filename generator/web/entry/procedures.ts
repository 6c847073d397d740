import { procedures } from "../play/procedures";
import { startSaved } from "../play/saved";
import type { DataScript } from "../site/files";

(document.currentScript as DataScript).rollbook = {
  ...procedures,
  starts: { ...procedures.starts, "rb-saved": startSaved },
};
