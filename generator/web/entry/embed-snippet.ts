// Ends a snippet's script. The data and the parts before it have left themselves on its element.
import type { Parts, Source } from "../embed/parts";
import type { DataScript } from "../site/files";

const script = document.currentScript as DataScript;
const carried = script.rollbook as Parts & Omit<Source, "file">;
void carried.table(script.parentElement as HTMLElement, { ...carried, file: async () => carried });
