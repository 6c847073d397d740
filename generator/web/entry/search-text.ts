// Loaded by search.ts after a pause in typing, so that the first name does not wait for it.
import { byText } from "../search/text";
import type { DataScript } from "../site/files";

(document.currentScript as DataScript).rollbook = byText;
