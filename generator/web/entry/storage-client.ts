import type { DataScript } from "../site/files";
import { connect } from "../store/zip/client";

(document.currentScript as DataScript).rollbook = connect;
