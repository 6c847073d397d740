// Gets a deployment's files over a connection that may stall, from a host that may send others.
import { address, type Deployment, deploymentIn, isFile, WORKER } from "./deployment";

/** How long each try bears silence. A slow download takes as long as it needs. */
const SILENCES_MS = [10_000, 15_000, 20_000];

/** The host answered, but not with the file. */
export class WrongAnswer extends Error {
  constructor(readonly path: string) {
    super(`the host did not send ${path}`);
  }
}

/** The deployment that the host has now. */
export function published(root: string): Promise<Deployment> {
  return retrying(`${root}${WORKER}?${Date.now()}`, WORKER, async (body) =>
    deploymentIn(await body.text()),
  );
}

export function download(root: string, site: Deployment, path: string): Promise<Blob> {
  // The query gets past whatever a host's own caches hold of an earlier deployment.
  return retrying(`${address(root, path)}?v=${site.name}`, path, async (body) =>
    (await isFile(site, path, body)) ? body : undefined,
  );
}

async function retrying<T>(
  url: string,
  path: string,
  accept: (body: Blob) => Promise<T | undefined>,
): Promise<T> {
  let failure;
  for (const silence of SILENCES_MS)
    try {
      const body = await receive(url, silence);
      const accepted = body && (await accept(body));
      if (accepted) return accepted;
      failure = new WrongAnswer(path);
    } catch (error) {
      failure = error;
    }
  throw failure;
}

/** Nothing, if the host refuses. */
async function receive(url: string, silence: number): Promise<Blob | undefined> {
  const stop = new AbortController();
  let timer: number | undefined;
  const heard = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), silence);
  };
  try {
    heard();
    const { ok, body, headers } = await fetch(url, { cache: "no-store", signal: stop.signal });
    if (!ok) return;
    const [reader, parts] = [body?.getReader(), [] as BlobPart[]];
    for (let part; heard(), (part = (await reader?.read())?.value);) parts.push(part);
    return new Blob(parts, { type: headers.get("Content-Type") ?? "" });
  } finally {
    clearTimeout(timer);
  }
}
