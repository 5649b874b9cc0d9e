/** Downloads the site's files, and never takes a damaged one for a whole one. */

import { fileCache, keepFile, matchesName } from "../caches";
import type { Failure, StartOptions } from "../protocol";

export interface Asset {
  url: string;
  bytes: number;
  /** Its name, if it is left out of the offline copy until it is first wanted. */
  extra?: string;
}

/** Filled in by the site's build. */
declare const ASSETS: Record<"glue" | "wasm" | "stdlib" | "solvers", Asset> & {
  stock: Record<"loader" | "stdlib" | "lock", Asset>;
  data: Record<string, Asset>;
  libraries: Record<string, Asset>;
  /** The name of the English word list, which is fetched while Python starts. */
  lexicon: string;
};
export const assets = ASSETS;

export const options: StartOptions = JSON.parse(self.name || "{}");
export const site = new URL("../", location.href).href;

/** A failure whose cause is known. */
export class WorkerError extends Error {
  constructor(
    readonly failure: Failure,
    readonly extra?: string,
  ) {
    super(failure);
  }
}

/** It is sent how many bytes of a file have arrived, which starts again from 0 at a second try. */
export const progress = { listener: (_asset: Asset, _arrived: number) => {} };

export function locate(asset: Asset): string {
  return new URL(asset.url, location.href).href;
}

/** Storage may be blocked, as in some private windows. Then nothing is kept. */
export async function isKept(asset: Asset): Promise<boolean> {
  try {
    return !!(await caches.match(locate(asset), { cacheName: fileCache(site) }));
  } catch {
    return false;
  }
}

/** `reload` goes past the browser's cache and the offline copy, and replaces what they hold. */
async function open(asset: Asset, cache: RequestCache): Promise<Response> {
  const response = await fetch(locate(asset), { cache }).catch(() => {
    throw new WorkerError(asset.extra ? "absent" : "download", asset.extra);
  });
  if (!response.ok) throw new WorkerError("download");
  return response;
}

async function read(response: Response, asset: Asset): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = new Uint8Array(asset.bytes);
  let arrived = 0;
  try {
    const reader = (response.body as ReadableStream<Uint8Array>).getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      bytes.set(part.value, arrived);
      arrived += part.value.length;
      progress.listener(asset, arrived);
    }
  } catch {
    throw new WorkerError("download");
  }
  // Browsers offer no hashing on a plain LAN address.
  const whole = arrived === asset.bytes && (!crypto.subtle || (await matchesName(asset.url, bytes)));
  if (!whole) throw new WorkerError("download");
  return bytes;
}

/** A file, checked against its hash. A cache may hold a bad copy, so a second try goes to the host. */
export async function download(asset: Asset): Promise<Uint8Array<ArrayBuffer>> {
  const attempt = async (cache: RequestCache) => read(await open(asset, cache), asset);
  const bytes = await attempt("default").catch(() => attempt("reload"));
  if (asset.extra && !options.embedded && !(await isKept(asset))) {
    const headers = { "content-type": asset.url.endsWith(".js") ? "text/javascript" : "" };
    await keepFile(site, locate(asset), new Response(bytes, { headers })).catch(() => {});
  }
  return bytes;
}

/** A failed import gives no cause, and cannot be tried again in this worker. */
export async function importScript<Module>(asset: Asset): Promise<Module> {
  if (options.retry) {
    const response = await open(asset, "reload").catch(() => open(asset, "default"));
    await read(response, asset);
    if (!response.headers.get("content-type")?.includes("javascript")) throw new WorkerError("mime");
  }
  return import(locate(asset)).catch((error) => {
    throw new WorkerError(error instanceof SyntaxError ? "old" : "download");
  });
}

const EMPTY_WASM = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);

/** Compiles Python while it downloads. At a retry the bytes are checked first, so a failure has one cause. */
export async function compileWasm(): Promise<WebAssembly.Module> {
  const failWith = (failure: Failure) => () => Promise.reject(new WorkerError(failure));
  if (options.retry) {
    await WebAssembly.compile(EMPTY_WASM).catch(failWith("policy"));
    return WebAssembly.compile(await download(assets.wasm)).catch(failWith("old"));
  }
  const [response, kept] = await Promise.all([open(assets.wasm, "default"), isKept(assets.wasm)]);
  if (kept) {
    progress.listener(assets.wasm, assets.wasm.bytes);
    // Streaming makes several copies, which gains nothing for a file that is already here.
    return response.arrayBuffer().then(WebAssembly.compile).catch(failWith("download"));
  }
  // Browsers insist on exactly this type, and many hosts send another.
  const typed = new Response(response.clone().body, { headers: { "content-type": "application/wasm" } });
  const [module] = await Promise.all([
    WebAssembly.compileStreaming(typed),
    read(response, assets.wasm),
  ]).catch(failWith("download"));
  return module;
}
