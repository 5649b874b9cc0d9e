/** Downloads the site's files, and tells a cut-off one from a whole one. */

import type { Failure, StartOptions } from "../protocol";

export interface Asset {
  url: string;
  bytes: number;
}

/** Filled in by the site's build. */
declare const ASSETS: Record<"runtime" | "wasm" | "stdlib" | "solvers", Asset> & {
  data: Record<string, Asset>;
  libraries: Record<string, Asset>;
  /** The name of the word list, which is fetched while Python starts. */
  lexicon: string;
};
export const assets = ASSETS;

export const options: StartOptions = JSON.parse(self.name || "{}");

/** Hears of each few bytes that arrive. */
export type Count = (bytes: number) => void;

export class WorkerError extends Error {
  constructor(readonly failure: Failure) {
    super(failure);
  }
}

export function locate(asset: Asset): string {
  return new URL(asset.url, location.href).href;
}

/** After a failure, the browser's cache may hold the very response that failed. */
export let suspicious = options.retry;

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

/** Passes each chunk of a response on, with where it starts, and checks that it had as many bytes as it should. */
export async function drain(
  response: Response,
  bytes: number,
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
  if (at !== bytes) throw badDownload();
}

export async function download(asset: Asset, count: Count): Promise<Uint8Array> {
  const whole = new Uint8Array(asset.bytes);
  await drain(await open(asset), asset.bytes, (chunk, at) => {
    whole.set(chunk, at);
    count(chunk.length);
  });
  return whole;
}
