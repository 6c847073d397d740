import { exportFile } from "../play/file";
import { procedures } from "../play/procedures";
import type { DataScript } from "../site/files";

(document.currentScript as DataScript).rollbook = { ...procedures, exportFile };
