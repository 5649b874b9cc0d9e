/**
 * What the worker and the service worker keep on the device. Every app on an origin shares its caches,
 * so ours are named by the site's folder.
 */

export const fileCache = (site: string) => `pysolvers ${site}`;
export const snapshotCache = (site: string) => `pysolvers snapshot ${site}`;

export async function sha256(bytes: BufferSource): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A file in assets/ is named `stem-hash.suffix`, by the start of its contents' hash. */
export function nameParts(url: string): { stem: string; hash: string } {
  const [, stem, hash] = /([^/]+)-(\w+)\.\w+$/.exec(url) ?? [];
  return { stem, hash };
}

export async function matchesName(url: string, bytes: BufferSource): Promise<boolean> {
  return (await sha256(bytes)).startsWith(nameParts(url).hash);
}

/** Entry by entry, because a deleted cache holds its space for as long as anything has it open. */
export async function dropSnapshots(site: string): Promise<void> {
  const cache = await caches.open(snapshotCache(site));
  for (const key of await cache.keys()) await cache.delete(key);
}

/** The snapshot only saves time, so it gives way to any file that is needed offline. */
export async function keepFile(site: string, key: string, response: Response): Promise<void> {
  const cache = await caches.open(fileCache(site));
  await cache.put(key, response.clone()).catch(async () => {
    await dropSnapshots(site);
    await cache.put(key, response);
  });
}
