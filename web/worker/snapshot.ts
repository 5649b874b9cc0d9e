/**
 * Python's memory just after it has started, kept so that the next visit can skip starting it. It is
 * made on the device, before any request, and serves only the same build in the same browser.
 */

import { drain } from "./assets";
import type { Runtime } from "./runtime";

const SAVE_AFTER_MS = 200;

const cacheName = `pysolvers snapshot ${new URL("../", location.href)}`;
const key = `${location.href}?${encodeURIComponent(navigator.userAgent)}`;

export async function findSnapshot(): Promise<Response | undefined> {
  try {
    return await caches.match(key, { cacheName });
  } catch {
    return undefined;
  }
}

/** Fills a runtime in which Python has not started. It throws if the snapshot does not fit. */
export async function restoreSnapshot(runtime: Runtime, snapshot: Response): Promise<void> {
  const { ___stack_low: low, ___stack_high: high } = runtime;
  const end = Number(snapshot.headers.get("end"));
  // Memory points into the table of functions, whose length depends on what the browser supports.
  if (Number(snapshot.headers.get("functions")) !== runtime.wasmTable.length)
    throw new Error("Another runtime");
  if (end > runtime.HEAPU8.length) runtime._emscripten_resize_heap(end);
  await drain(snapshot, end - (high - low), (chunk, at) => {
    const below = Math.max(0, low - at);
    if (below) runtime.HEAPU8.set(chunk.subarray(0, below), at);
    if (below < chunk.length) runtime.HEAPU8.set(chunk.subarray(below), at + below + high - low);
  });
}

/** The stack is left out: it is large, and empty between calls. If storage is blocked or full, so be it. */
export function takeSnapshot(runtime: Runtime): void {
  const { HEAPU8: memory, ___stack_low: low, ___stack_high: high } = runtime;
  const end = runtime._sbrk(0);
  const parts = [memory.slice(0, low), memory.slice(high, end)];
  const headers = { end: String(end), functions: String(runtime.wasmTable.length) };
  const save = async () => {
    const cache = await caches.open(cacheName);
    for (const old of await cache.keys()) await cache.delete(old);
    await cache.put(key, new Response(new Blob(parts), { headers }));
  };
  // The first answer goes out first.
  setTimeout(() => save().catch(() => {}), SAVE_AFTER_MS);
}
