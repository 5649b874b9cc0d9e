/**
 * Keeps one whole release for use offline. Pages that are open on an older release keep their own
 * files, whose names differ, until they have all been reloaded.
 */

import { PrecacheController, type PrecacheEntry } from "workbox-precaching";
import { fileCache, keepFile, matchesName, nameParts } from "../caches";
import type { OfflineCopy } from "../protocol";

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the site's build. `extras` are kept only once they have been wanted. */
declare const RELEASE: { name: string; files: PrecacheEntry[]; extras: PrecacheEntry[] };
const release = RELEASE;

const { registration } = self;
const site = registration.scope;
const cacheName = fileCache(site);
const precache = new PrecacheController({ cacheName });
precache.addToCacheList([...release.files, ...release.extras]);

const PAGE = `${site}index.html`;
const PAGE_PARTS = /\/assets\/(page|view|part)-/;
/** Browsers refuse these files under any other type. */
const TYPES: Record<string, string> = { js: "text/javascript", css: "text/css", wasm: "application/wasm" };

const urlsOf = (entries: PrecacheEntry[]) => entries.map(({ url }) => site + url);
const keyOf = (url: string) => precache.getCacheKeyForURL(url) ?? url;
const isAsset = (url: string) => url.startsWith(`${site}assets/`);
const findKept = (url: string) => caches.match(keyOf(url), { cacheName }).catch(() => undefined);

/** Hosts edit HTML and pictures, so only assets/ is held to its hashes. The page must be of this release. */
async function isSound(url: string, response: Response): Promise<boolean> {
  if (!response.ok) return false;
  if (isAsset(url)) return matchesName(url, await response.clone().arrayBuffer());
  return url !== PAGE || (await response.clone().text()).includes(release.name);
}

/** Fetches a file and keeps it. The browser's own cache may hold a bad copy, so a second try goes past it. */
async function save(url: string, cache: RequestCache): Promise<void> {
  const response = await fetch(url, { cache });
  if (!(await isSound(url, response))) {
    if (cache !== "reload") return save(url, "reload");
    // A missing icon or licence is no reason to hold a release back.
    if (response.status === 404 && !isAsset(url) && url !== PAGE) return;
    throw new Error(`${url} is not of this release`);
  }
  const headers = new Headers(response.headers);
  const type = TYPES[url.slice(url.lastIndexOf(".") + 1)];
  const mistyped = type && headers.get("content-type") !== type;
  if (mistyped) headers.set("content-type", type);
  // A browser shows no page from a response that was redirected, as index.html is by some hosts.
  const asSent = !mistyped && !response.redirected;
  await keepFile(site, keyOf(url), asSent ? response : new Response(response.body, { headers }));
}

async function keptKeys(): Promise<string[]> {
  return (await (await caches.open(cacheName)).keys()).map(({ url }) => url);
}

/** This release's files, with each extra of which any release's copy is on the device. */
async function wantedUrls(): Promise<string[]> {
  const stems = new Set((await keptKeys()).map((key) => nameParts(key).stem));
  return [
    ...urlsOf(release.files),
    ...urlsOf(release.extras).filter((url) => stems.has(nameParts(url).stem)),
  ];
}

/** Fetches whatever is missing. What has arrived stays, so another try goes on from there. */
async function fill(urls: string[]): Promise<OfflineCopy> {
  try {
    const kept = new Set(await keptKeys());
    for (const url of urls) if (!kept.has(keyOf(url))) await save(url, isAsset(url) ? "default" : "reload");
    return "whole";
  } catch (error) {
    return (error as Error).name === "QuotaExceededError" ? "no room" : "incomplete";
  }
}

/** With no room for a copy, a release still takes over: it works online, and can then clear the last one. */
async function install(): Promise<void> {
  if ((await fill(await wantedUrls())) === "incomplete") throw new Error("The download is incomplete");
  self.skipWaiting();
}

/** Mends the copy for a page of this release. If it is the only page, other releases' files can go. */
async function tidy(event: ExtendableEvent): Promise<OfflineCopy> {
  const urls = await wantedUrls();
  const copy = await fill(urls);
  const alone = (await self.clients.matchAll()).length <= 1;
  if (copy === "incomplete" || !alone || registration.installing || registration.waiting) return copy;
  await precache.activate(event);
  return copy === "no room" ? fill(urls) : copy;
}

/** The worker checks its own downloads, but a damaged page cannot ask for anything. This mends the next load. */
async function dropDamagedPage(): Promise<void> {
  for (const url of urlsOf(release.files)) {
    const kept = (url === PAGE || PAGE_PARTS.test(url)) && (await findKept(url));
    if (kept && !(await isSound(url, kept))) await (await caches.open(cacheName)).delete(keyOf(url));
  }
}

/** A request with `cache: "reload"` comes after a failure, and has the kept copy replaced if it can be. */
async function respond(request: Request, url: string): Promise<Response> {
  if (request.cache === "reload" && isAsset(url)) await save(url, "reload").catch(() => {});
  return (await findKept(url)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname.replace(/\/$/, "/index.html");
  if (event.request.method !== "GET" || !(isAsset(url) || precache.getCacheKeyForURL(url))) return;
  const response = respond(event.request, url);
  event.respondWith(response);
  if (url === PAGE) event.waitUntil(response.then(dropDamagedPage));
});

self.addEventListener("message", (event) => {
  if (event.data === "take over") return void self.skipWaiting();
  const copy = event.data.release === release.name ? tidy(event) : Promise.resolve("another release");
  event.waitUntil(copy.then((answer) => event.ports[0]?.postMessage(answer)));
});
