/**
 * Keeps one whole release for use offline. Pages that are open on an older release keep their own
 * files, whose names differ, until they have all been reloaded.
 */

import { PrecacheController, type PrecacheEntry } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the site's build. Each file has its hash, so that a half-published release is refused. */
declare const PRECACHE: PrecacheEntry[];

const { registration } = self;
const cacheName = `pysolvers ${registration.scope}`;
const precache = new PrecacheController({ cacheName });
precache.addToCacheList(PRECACHE);

self.addEventListener("install", precache.install);
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname.replace(/\/$/, "/index.html");
  const key = url.startsWith(`${registration.scope}assets/`) ? url : precache.getCacheKeyForURL(url);
  if (!key || event.request.method !== "GET") return;
  const kept = caches.match(key, { cacheName }).catch(() => undefined);
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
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

/** Deletes other releases' files, once the only page open is of this release and no newer one is coming. */
async function sweep(event: ExtendableEvent, pageScript: string): Promise<void> {
  const alone = (await self.clients.matchAll()).length <= 1;
  const newest = !registration.installing && !registration.waiting;
  if (alone && newest && precache.getCacheKeyForURL(pageScript)) await precache.activate(event);
}

self.addEventListener("message", (event) => {
  if (event.data === "take over") return event.waitUntil(self.skipWaiting());
  const reply = (whole: boolean) => () => event.ports[0].postMessage(whole);
  event.waitUntil(sweep(event, event.data.pageScript).then(refill).then(reply(true), reply(false)));
});
