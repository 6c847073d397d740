// One deployment of the hosted site: its files, and how to know each of them.
import { ASSETS } from "../site/files";

/** See rollbook/bundle/worker.py. */
export interface Deployment {
  /** Its edition, and a sum of its files. */
  name: string;
  version: string;
  /** By path: the sum of a page's gist, or else of the file's bytes. */
  files: Record<string, string>;
  /** By path: the file that is saved in place of one size of a picture. Older ones have none. */
  standIns?: Record<string, string>;
}

export const WORKER = "offline-worker.js";

/** From the text of its worker. A sign-in page holds none. */
export function deploymentIn(worker: string): Deployment | undefined {
  const json = /^self\.deployment=(.*);$/m.exec(worker)?.[1];
  return json === undefined ? undefined : JSON.parse(json);
}

/** One spelling for each file's address. */
export function address(root: string, path: string): string {
  const short = path.replace(/(^|\/)index\.html$/, "$1");
  return root + short.split("/").map(encodeURIComponent).join("/");
}

/**
 * Whether a host's answer is that file. Hosts may add to pages and shrink pictures and styles, so
 * only Rollbook's scripts are held to their bytes.
 */
export async function isFile({ files }: Deployment, path: string, body: Blob): Promise<boolean> {
  const fits = async (content: Blob) => (await sha256(content)).startsWith(files[path] ?? "-");
  if (/\.html?$/.test(path)) return (await fits(new Blob([gist(await body.text())]))) || fits(body);
  const ownScript = path.startsWith(ASSETS) && path.endsWith(".js");
  return (!ownScript && !body.type.includes("html")) || fits(body);
}

/** What no host rewrites of a page: the version that it loads, and its title's plain letters. */
function gist(page: string): string {
  const version = /\/site\.js\?v=(\w+)/.exec(page)?.[1] ?? "";
  const title = /<title>([^<]*)/i.exec(page)?.[1] ?? "";
  return version + title.replace(/&#?\w+;|\W/g, "");
}

async function sha256(content: Blob): Promise<string> {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
