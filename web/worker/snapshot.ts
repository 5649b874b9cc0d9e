/**
 * Keeps Python's memory from just after it started, so that the next visit can skip starting it. A snapshot
 * is made on the device, before any request, and serves only the same build in the same browser.
 */

import { dropSnapshots, sha256, snapshotCache } from "../caches";
import { site } from "./downloads";
import type { Snapshot } from "./pyodide-internals";

/** Long enough for the first answer to go out before the hashing and writing begin. */
const SAVE_AFTER_MS = 200;

const key = `${location.href}?${encodeURIComponent(navigator.userAgent)}`;

/** Damaged memory could give wrong answers as well as crash, so a snapshot counts only if its hash fits. */
export async function findSnapshot(): Promise<Snapshot | undefined> {
  try {
    const response = await caches.match(key, { cacheName: snapshotCache(site) });
    if (!response) return undefined;
    const memory = new Uint8Array(await response.arrayBuffer());
    const { hash, ...about } = JSON.parse(response.headers.get("about") as string);
    return hash === (await sha256(memory)) ? { memory, ...about } : undefined;
  } catch {
    return undefined;
  }
}

/** If storage is blocked or full, the next visit simply starts afresh. */
export function keepSnapshot({ memory, ...about }: Snapshot): void {
  const save = async () => {
    const headers = { about: JSON.stringify({ ...about, hash: await sha256(memory) }) };
    await dropSnapshots(site);
    await (await caches.open(snapshotCache(site))).put(key, new Response(memory, { headers }));
  };
  setTimeout(() => save().catch(() => {}), SAVE_AFTER_MS);
}
