/** Keeps one whole release for use offline. A new one waits until a page asks for it. */

import { PrecacheController, type PrecacheEntry } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the site's build. Each file has its hash, so that a half-published release is refused. */
declare const PRECACHE: PrecacheEntry[];

const cacheName = `pysolvers ${self.registration.scope}`;
const precache = new PrecacheController({ cacheName });
precache.precache(PRECACHE);

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname.replace(/\/$/, "/index.html");
  if (event.request.method === "GET" && precache.getCacheKeyForURL(url)) {
    event.respondWith(
      precache.createHandlerBoundToURL(url)({ event, request: event.request, url: new URL(url) }),
    );
  }
});

/** Fetches again whatever the browser, or another app on this origin, has cleared. */
async function refill(): Promise<void> {
  const cache = await caches.open(cacheName);
  const held = new Set((await cache.keys()).map((request) => request.url));
  for (const [url, key] of precache.getURLsToCacheKeys()) {
    if (held.has(key)) continue;
    const response = await fetch(url, { integrity: precache.getIntegrityForCacheKey(key) });
    await cache.put(key, new Response(response.body, response));
  }
}

self.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(self.skipWaiting());
  if (event.data === "are you whole?") {
    const reply = (whole: boolean) => () => event.ports[0].postMessage(whole);
    event.waitUntil(refill().then(reply(true), reply(false)));
  }
});
