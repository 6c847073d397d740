import { offerInstall } from "../offline/install";
import { Offline } from "../offline/rb-offline";

offerInstall();
if (!customElements.get("rb-offline")) customElements.define("rb-offline", Offline);
