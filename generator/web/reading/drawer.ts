// A dialog over the page: on a phone, a sheet that rises from the bottom.
import { closeOnBack } from "../site/back";
import { h } from "../site/dom";
import { site } from "../site/site";
import { signButton } from "./button";

/** Opens it. It leaves the page when it closes, or when a link in it is followed. */
export function openDrawer(label: string, ...content: Node[]): HTMLDialogElement {
  const close = signButton("×", site.word("drawer-close"), () => drawer.close());
  close.classList.add("rb-drawer-close");
  const drawer: HTMLDialogElement = h(
    "dialog",
    { class: "rb-dialog rb-drawer", "aria-label": label, onclose: () => drawer.remove() },
    close,
    h("div", { class: "rb-drawer-body md-typeset" }, ...content),
  );
  drawer.addEventListener("click", ({ target }) => {
    // The body fills the dialog, so a click on the dialog itself is on its backdrop.
    if (target === drawer || (target as Element).closest("a[href]")) drawer.close();
  });
  document.body.append(drawer);
  drawer.showModal();
  closeOnBack(drawer);
  return drawer;
}
