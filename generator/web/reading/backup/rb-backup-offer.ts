// <rb-backup-offer>: one quiet line, while there is play that no export holds.
import { h } from "../../site/dom";
import { site } from "../../site/site";
import { ownPlay } from "../../store/export";
import { needsBackup } from "../../store/merge";
import { store } from "../../store/page";
import { button } from "../button";
import { StoredView } from "../stored-view";
import { downloadExport } from "./export";

/** Looking through all play takes too long to do at every key. */
const PAUSE_MS = 250;

class BackupOffer extends StoredView {
  private timer?: number;
  private readonly offer = h(
    "p",
    {},
    site.word("backup-needed"),
    " ",
    button("backup-now", downloadExport, "rb-quiet"),
  );

  protected connect(signal: AbortSignal): void {
    const later = () => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.draw(), PAUSE_MS);
    };
    store.watch(undefined, later, signal);
    this.replaceChildren(this.offer);
    this.draw();
  }

  private draw(): void {
    this.offer.hidden = !needsBackup(ownPlay(store));
  }
}

customElements.define("rb-backup-offer", BackupOffer);
