import { serveStorage } from "../store/zip/frame";

serveStorage();
