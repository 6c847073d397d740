// The service worker, which exists only once a reader has asked to save the site. Each deployment
// has its own, which takes over when it has every file.
import { cacheName, missing, save } from "../offline/copy";
import { address, type Deployment } from "../offline/deployment";
import { Earlier } from "../offline/earlier";

// TypeScript's own types for workers cannot be used together with those for pages.
interface WorkerEvent extends MessageEvent {
  request: Request;
  clientId: string;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  deployment: Deployment;
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(): Promise<{ id: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { deployment, registration, clients } = self;
const root = registration.scope;
const own = cacheName(root, deployment.name);
const earlier = new Earlier(root, own, async () => (await clients.matchAll()).map(({ id }) => id));

self.addEventListener("install", (event) =>
  event.waitUntil(save(root, deployment).then(() => self.skipWaiting())),
);

self.addEventListener("activate", (event) =>
  event.waitUntil(earlier.retire().then(() => clients.claim())),
);

// The offline page asks whether the copy is whole.
self.addEventListener("message", (event) =>
  event.waitUntil(
    missing(root, deployment).then(({ length }) => event.ports[0]?.postMessage(length === 0)),
  ),
);

self.addEventListener("fetch", (event) => {
  const { request, clientId } = event;
  // What a page asks for in order to save it must come from the host.
  if (request.method !== "GET" || request.cache === "no-store") return;
  if (!request.url.startsWith(root)) return;
  if (request.mode !== "navigate") return event.respondWith(part(request, clientId));
  event.respondWith(page(request));
  event.waitUntil(earlier.tidy());
});

async function page(request: Request): Promise<Response> {
  const path = pathOf(request);
  if (`${path}/index.html` in deployment.files) return Response.redirect(`${address(root, path)}/`);
  if (deployment.standIns?.[path])
    return fetch(request).catch(async () => (await saved(own, request)) ?? Response.error());
  return (await saved(own, request)) ?? fetch(request);
}

/** A page gets its scripts, data and pictures from the deployment that it came from. */
async function part(request: Request, client: string): Promise<Response> {
  const version = new URL(request.url).searchParams.get("v") ?? deployment.version;
  const copy = (await earlier.copyOf(client)) ?? (version === deployment.version && own);
  return (
    (copy && (await saved(copy, request))) ||
    // With no host either, the present data makes a page of a lost deployment load itself anew.
    fetch(request).catch(async () => (await saved(own, request)) ?? Response.error())
  );
}

function saved(cacheName: string, request: Request): Promise<Response | undefined> {
  const path = pathOf(request);
  const page = `${path}.html`;
  const file = page in deployment.files ? page : (deployment.standIns?.[path] ?? path);
  return caches.match(address(root, file), { cacheName });
}

function pathOf({ url }: Request): string {
  return decodeURIComponent(url.slice(root.length).replace(/[?#].*/, ""));
}
