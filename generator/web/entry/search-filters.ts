// Loaded by search.ts for a filter or its hints, so that the first name does not wait for it.
import * as filters from "../search/filters";
import type { DataScript } from "../site/files";

(document.currentScript as DataScript).rollbook = filters;
