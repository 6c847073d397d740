// The saved copy of a deployment, in a cache of its own.
import { address, type Deployment } from "./deployment";
import { download, published } from "./download";

const AT_ONCE = 6;

/** Several sites, and both editions of one, can share a host and so its caches. */
export const cacheName = (root: string, name = "") => `rollbook ${root} ${name}`;

/** The names of a site's caches, oldest first. */
export async function copies(root: string): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(cacheName(root)));
}

/** The paths that the copy lacks. A browser may drop a cache and leave its worker. */
export async function missing(root: string, site: Deployment): Promise<string[]> {
  const [name, paths] = [cacheName(root, site.name), Object.keys(site.files)];
  if (!(await caches.has(name))) return paths;
  const cache = await caches.open(name);
  // Chromium refuses to list a cache of some tens of thousands of files, so then each is asked for.
  const listed = new Set((await cache.keys().catch(() => [])).map(({ url }) => url));
  const lacking = [];
  for (const path of paths) {
    const url = address(root, path);
    if (!(listed.size ? listed.has(url) : await cache.match(url))) lacking.push(path);
  }
  return lacking;
}

/** Fails unless it has every file, all of this deployment. A later call goes on from there. */
export async function save(
  root: string,
  site: Deployment,
  tell?: (done: number, all: number) => void,
): Promise<void> {
  const waiting = await missing(root, site);
  if (!waiting.length) return;
  const name = cacheName(root, site.name);
  const cache = await caches.open(name);
  const all = Object.keys(site.files).length;
  let done = all - waiting.length;

  async function work(): Promise<void> {
    for (let path; (path = waiting.pop());) {
      // A new response, because one that a host has redirected cannot answer a navigation.
      await cache.put(address(root, path), new Response(await download(root, site, path)));
      tell?.(++done, all);
    }
  }

  await Promise.all(Array.from({ length: AT_ONCE }, work)).finally(() => waiting.splice(0));
  // Pictures and styles do not tell which deployment they are of.
  if ((await published(root)).name !== site.name) await caches.delete(name);
  if ((await missing(root, site)).length) throw new Error("the site or its copy changed meanwhile");
}
