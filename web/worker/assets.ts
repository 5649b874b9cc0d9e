/** Downloads the site's files, and tells a cut-off one from a whole one. */

import type { Failure } from "../protocol";

export interface Asset {
  url: string;
  bytes: number;
}

/** Filled in by the site's build. */
declare const ASSETS: Record<"runtime" | "wasm" | "stdlib" | "solvers", Asset> & {
  data: Record<string, Asset>;
  /** The data that most first answers need, and so is fetched while Python starts. */
  early: string[];
};
export const assets = ASSETS;

export class WorkerError extends Error {
  constructor(readonly failure: Failure) {
    super(failure);
  }
}

export function locate(asset: Asset): string {
  return new URL(asset.url, location.href).href;
}

/** After a failure, the browser's cache may hold the very response that failed. */
export let suspicious = self.name === "retry";

function badDownload(): WorkerError {
  suspicious = true;
  return new WorkerError("download");
}

export async function open(asset: Asset): Promise<Response> {
  const response = await fetch(locate(asset), { cache: suspicious ? "reload" : "default" }).catch(
    () => undefined,
  );
  if (!response?.ok) throw badDownload();
  return response;
}

/** Passes each chunk of a response on, with where it starts. */
export async function drain(
  response: Response,
  asset: Asset,
  take: (chunk: Uint8Array, at: number) => void,
): Promise<void> {
  let at = 0;
  try {
    const reader = (response.body as ReadableStream<Uint8Array>).getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      take(part.value, at);
      at += part.value.length;
    }
  } catch {
    at = -1;
  }
  if (at !== asset.bytes) throw badDownload();
}

export async function download(asset: Asset, count: (bytes: number) => void): Promise<Uint8Array> {
  const whole = new Uint8Array(asset.bytes);
  await drain(await open(asset), asset, (chunk, at) => {
    whole.set(chunk, at);
    count(chunk.length);
  });
  return whole;
}
