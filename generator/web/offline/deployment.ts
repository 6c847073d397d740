// One deployment of the hosted site, kept whole in a cache of its own.

/** See rollbook/site/offline.py. */
export interface Deployment {
  /** Its edition, and a sum of its files. */
  name: string;
  version: string;
  /** By path: a value for `integrity`, or nothing. */
  files: Record<string, string>;
}

export interface Progress {
  done: number;
  all: number;
}

export const WORKER = "offline-worker.js";
const AT_ONCE = 6;
const TRIES = 3;

/** Several sites, and both editions of one, can share a host and so its caches. */
export const cacheName = (root: string, name = "") => `rollbook ${root} ${name}`;

export async function forget(root: string, except?: string): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(cacheName(root)) && name !== except) await caches.delete(name);
}

/** One spelling for each file's address. */
export function address(root: string, path: string): string {
  const short = path.replace(/(^|\/)index\.html$/, "$1");
  return root + short.split("/").map(encodeURIComponent).join("/");
}

/** Fails unless it has every file, all of this deployment. A later call goes on from there. */
export async function save(root: string, site: Deployment, tell: (progress: Progress) => void) {
  const name = cacheName(root, site.name);
  const cache = await caches.open(name);
  const kept = new Set((await cache.keys().catch(() => [])).map(({ url }) => url));
  const paths = Object.keys(site.files);
  const waiting = paths.filter((path) => !kept.has(address(root, path)));
  let done = paths.length - waiting.length;

  async function work(): Promise<void> {
    for (let path; (path = waiting.pop());) {
      await cache.put(address(root, path), await download(root, site, path));
      tell({ done: ++done, all: paths.length });
    }
  }

  await Promise.all(Array.from({ length: AT_ONCE }, work));
  const now = await fetch(`${root}${WORKER}?${Date.now()}`, { cache: "no-store" });
  if ((await now.text()).includes(site.name)) return;
  await caches.delete(name);
  throw new Error("the site changed while it was being saved");
}

async function download(
  root: string,
  site: Deployment,
  path: string,
  tries = TRIES,
): Promise<Response> {
  try {
    // The query gets past whatever a host's own caches hold of an earlier deployment.
    const url = `${address(root, path)}?v=${site.name}`;
    const response = await fetch(url, { cache: "no-store", integrity: site.files[path] });
    const body = await response.blob();
    const stamp = path.endsWith(".html") && /\/site\.js\?v=(\w+)/.exec(await body.text())?.[1];
    if (!response.ok || (stamp && stamp !== site.version)) throw new Error(`cannot save ${path}`);
    // A new response, because one that a host has redirected cannot answer a navigation.
    return new Response(body, {
      headers: { "Content-Type": response.headers.get("Content-Type") ?? "" },
    });
  } catch (error) {
    if (tries === 1) throw error;
    return download(root, site, path, tries - 1);
  }
}
