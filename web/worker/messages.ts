/** Talking to the page. */

import type { FromWorker } from "../protocol";
import { options, WorkerError } from "./downloads";

/** Progress is sent this often: smooth enough to watch, and little work for the page. */
export const REPORT_MS = 150;

export const send = (message: FromWorker) => postMessage(message);

/** An error that nothing has explained comes from below Python, so the quick start may be at fault. */
export function fail(error: unknown, id?: number): void {
  if (error instanceof WorkerError) {
    send({ type: "failed", failure: error.failure, id, extra: error.extra });
  } else {
    console.error(error);
    send(options.stock ? { type: "failed", failure: "crash", id } : { type: "needs stock" });
  }
}
