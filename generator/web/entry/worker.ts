// The service worker, which exists only once a reader has asked to save the site. Each deployment
// has its own: it takes over when it has every file and no page of the earlier one is open.
import { address, cacheName, type Deployment, forget, save } from "../offline/deployment";

// TypeScript's own types for workers cannot be used together with those for pages.
interface WorkerEvent extends MessageEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  deployment: Deployment;
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { deployment, registration, clients } = self;
const root = registration.scope;
const own = cacheName(root, deployment.name);

self.addEventListener("install", (event) => {
  const channel = new BroadcastChannel(cacheName(root));
  event.waitUntil(save(root, deployment, (progress) => channel.postMessage(progress)));
});

self.addEventListener("activate", (event) =>
  event.waitUntil(forget(root, own).then(() => clients.claim())),
);

self.addEventListener("message", () => self.skipWaiting());

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const version = new URL(request.url).searchParams.get("v") ?? deployment.version;
  // A page of another deployment gets nothing of this one.
  if (request.method === "GET" && request.url.startsWith(root) && version === deployment.version)
    event.respondWith(answer(request));
});

async function answer(request: Request): Promise<Response> {
  const path = decodeURIComponent(request.url.slice(root.length).replace(/[?#].*/, ""));
  if (request.mode === "navigate") {
    // The only open page is being left, so the next deployment can take over.
    if (registration.waiting && (await clients.matchAll()).length < 2) {
      registration.waiting.postMessage("take over");
      return new Response("<!doctype html><script>setTimeout(()=>location.reload(),100)</script>", {
        headers: { "Content-Type": "text/html" },
      });
    }
    if (`${path}/index.html` in deployment.files)
      return Response.redirect(`${address(root, path)}/`);
  }
  const file = `${path}.html` in deployment.files ? `${path}.html` : path;
  return (await caches.match(address(root, file), { cacheName: own })) ?? fetch(request);
}
