import { offerInstall } from "../offline/install";
import { catchUp } from "../offline/outdated";
import { Offline } from "../offline/rb-offline";

offerInstall();
document.addEventListener("rollbook-outdated", catchUp);
if (!customElements.get("rb-offline")) customElements.define("rb-offline", Offline);
