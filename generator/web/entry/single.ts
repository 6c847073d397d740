// Starts the one-file bundle: see rollbook/bundle/single.html.
import { Archive, intactBytes } from "../offline/archive";
import { ask } from "../offline/lock";
import { run } from "../offline/pages";
import { ROOT, Router } from "../offline/router";
import { ASSETS, Site, type SiteFacts } from "../site/files";

const notice = document.querySelector<HTMLElement>("[role=alert]");
const say = (words = "") => notice?.replaceChildren(words);

async function start(): Promise<void> {
  const form = document.querySelector("form");
  const packed = document.getElementById("rb-archive");
  const bytes = intactBytes(packed?.textContent ?? "", Number(packed?.dataset.adler32));
  if (!bytes) {
    form?.remove();
    return say(notice?.dataset.damaged);
  }
  const archive = await Archive.unpack(ROOT, form ? await ask(form, bytes, say) : bytes);
  const load = async (path: string) => {
    const code = archive.text(ROOT + ASSETS + path);
    if (code === undefined) throw new Error(`cannot load ${path}`);
    return run(code);
  };
  const router = (window.rollbookPlace = new Router(archive));
  window.rollbookSite = new Site(ROOT, (await load("site.js")) as SiteFacts, load);
  await router.start();
}

document.addEventListener("DOMContentLoaded", () =>
  start().catch((error) => {
    say(notice?.dataset.broken);
    throw error;
  }),
);
