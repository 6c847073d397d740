// Loaded by search-box.ts, on a page that was opened at a sentence.
import { showSentence } from "../search/arrival";
import type { DataScript } from "../site/files";

(document.currentScript as DataScript).rollbook = showSentence;
