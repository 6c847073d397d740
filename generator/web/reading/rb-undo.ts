// <rb-undo data-topic>: the reader's last action there, and a way back. Then the one before it.
import { store } from "../store/page";
import { lastAction, undo } from "../store/undo";
import { button } from "./button";
import { StoredView } from "./stored-view";

class UndoView extends StoredView {
  private readonly words = new Text();
  private readonly control = button("screen-undo", () => {
    undo(store, this.dataset.topic ?? "");
    this.draw();
    this.dispatchEvent(new Event("undone"));
  });

  protected connect(signal: AbortSignal): void {
    this.role = "status";
    this.replaceChildren(this.words, this.control);
    store.watch("undo", () => this.draw(), signal);
    this.draw();
  }

  override focus(): void {
    this.control.focus();
  }

  private draw(): void {
    const last = lastAction(store, this.dataset.topic ?? "");
    this.words.data = last?.words ?? "";
    this.control.hidden = !last;
  }
}

customElements.define("rb-undo", UndoView);
