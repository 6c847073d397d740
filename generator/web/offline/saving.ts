// Saves the site for a page, removes the copy, and finds out whether there is one.
import { copies, save } from "./copy";
import { WORKER } from "./deployment";
import { published } from "./download";

/** For the browser's own steps, which cannot be told to give up on a silent host or worker. */
const PATIENCE_MS = 45_000;

/** Only a worker that answers, and finds each of its files in its cache, makes it "saved". */
export async function condition(root: string): Promise<"saved" | "incomplete" | "unsaved"> {
  const worker = (await registration(root))?.active;
  if (!worker) return "unsaved";
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("Is the copy whole?", [port2]);
  const whole = new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  return (await inTime(whole)) ? "saved" : "incomplete";
}

/**
 * The page fetches the files itself: a browser stops a worker that takes long, and does not install
 * one again that it already knows.
 */
export async function saveSite(root: string, tell: (done: number, all: number) => void) {
  await save(root, await published(root), tell);
  await inTime(activate(root));
}

export async function removeSite(root: string): Promise<void> {
  await (await registration(root))?.unregister();
  for (const name of await copies(root)) await caches.delete(name);
}

async function activate(root: string): Promise<void> {
  const found = await navigator.serviceWorker.register(root + WORKER, { updateViaCache: "none" });
  if (found.active) await found.update();
  const worker = found.installing ?? found.waiting ?? found.active;
  while (worker && worker.state !== "activated" && worker.state !== "redundant")
    await new Promise((changed) => (worker.onstatechange = changed));
}

/** A site higher up on the same host may have a worker too. */
async function registration(root: string): Promise<ServiceWorkerRegistration | undefined> {
  return (await navigator.serviceWorker.getRegistrations()).find(({ scope }) => scope === root);
}

/** Nothing, if it takes too long. */
function inTime<T>(work: Promise<T>): Promise<T | undefined> {
  return Promise.race([work, new Promise<undefined>((late) => setTimeout(late, PATIENCE_MS))]);
}
