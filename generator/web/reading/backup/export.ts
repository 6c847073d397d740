import { download } from "../../site/download";
import { site } from "../../site/site";
import { exportPlay } from "../../store/export";
import { store } from "../../store/page";

/** Its name has the site and the day, since a reader comes to have many. */
export function downloadExport(): void {
  const { name, edition } = site.facts;
  const day = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString();
  const words = `${name} ${edition === "gm" ? edition : ""} ${day.slice(0, 10)}`;
  const stem = words
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join("-");
  download(`${stem}.json`, JSON.stringify(exportPlay(store, site.facts)), "application/json");
}
