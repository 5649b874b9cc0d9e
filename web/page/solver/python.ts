/** The worker's life: starting it, passing it requests, and bringing it back when it dies. */

import { signal } from "@preact/signals";
import { discard } from "../../buffers";
import type { Attachment, Failure, FromWorker, StartOptions, ToWorker } from "../../protocol";
import { embedded } from "../state/host";
import { extras } from "./extras";

/** Filled in by the site's build. */
declare const WORKER: string;

export interface Job {
  request: string;
  files: Attachment[];
  onResponse: (response: unknown, done: boolean) => void;
  /** This job crashed Python, or a file that only it needs, such as an extra, did not download. */
  onFailure: (failure: Failure, extra?: string) => void;
}

export type Status =
  | { phase: "asleep" | "ready" }
  | { phase: "loading"; fraction: number }
  | { phase: "failed"; failure: Failure };

/** A working worker speaks several times a second, and its longest step takes a slow phone a few seconds. */
const MOST_SILENT_SECONDS = 30;

export const status = signal<Status>({ phase: "asleep" });

const jobs = new Map<number, Job>();
/** Jobs that were stopped, and can go on. */
const paused = new Map<number, { job: Job; worker?: Worker }>();
const filesSent = new Map<string, Attachment>();
let worker: Worker | undefined;
let options: StartOptions = {};
let lastId = 0;
let silentSeconds = 0;
/** A dead worker is brought back unasked once. A second death with no answer between goes to the person. */
let revived = false;

const tell = (message: ToWorker, transfer: ArrayBuffer[] = []) => worker?.postMessage(message, transfer);

export function wake(): void {
  if (status.peek().phase === "asleep") spawn({});
}

export function retry(): void {
  restart({ retry: true });
}

export function submit(job: Job): number {
  jobs.set(++lastId, job);
  post(lastId, job);
  return lastId;
}

export function stop(id: number): void {
  tell({ type: "stop", id });
}

/** Goes on with a stopped job, from the start if its worker is gone. Gives false if it was not stopped. */
export function resume(id: number): boolean {
  const stopped = paused.get(id);
  if (!stopped) return false;
  paused.delete(id);
  jobs.set(id, stopped.job);
  if (stopped.worker === worker) tell({ type: "resume", id });
  else post(id, stopped.job);
  return true;
}

export function drop(id: number): void {
  if (jobs.delete(id) || paused.delete(id)) tell({ type: "drop", id });
}

/** Starts on an extra before a request needs it, as when a picker opens. */
export function fetchExtra(extra: string): void {
  wake();
  tell({ type: "fetch", extra });
}

/** Empties a large file that no request will name again, here and in the worker. */
export function release(file: Attachment): void {
  discard(file.bytes);
  if (filesSent.get(file.name) !== file) return;
  filesSent.delete(file.name);
  tell({ type: "release", name: file.name });
}

function post(id: number, { request, files }: Job): void {
  if (!worker) return;
  // Left to `postMessage`, each would be copied twice, and one copy would wait for the garbage collector.
  const copies = files
    .filter((file) => filesSent.get(file.name) !== file)
    .map(({ name, bytes }) => ({ name, bytes: bytes.slice(0) }));
  const buffers = copies.map(({ bytes }) => bytes);
  tell({ type: "ask", id, request, files: copies }, buffers);
  for (const file of files) filesSent.set(file.name, file);
}

/** Ends the worker, if there is one. */
function reset(next: Status): void {
  worker?.terminate();
  worker = undefined;
  silentSeconds = 0;
  filesSent.clear();
  extras.value = {};
  status.value = next;
}

function spawn(chosen: StartOptions): void {
  if (location.protocol === "file:") return void reset({ phase: "failed", failure: "file" });
  reset({ phase: "loading", fraction: 0 });
  options = chosen;
  let hasModuleWorkers = false;
  const settings = {
    name: JSON.stringify({ ...options, embedded }),
    // A browser that has none never asks for the type.
    get type() {
      hasModuleWorkers = true;
      return "module" as const;
    },
  };
  const mine = window.Worker && window.WebAssembly && new Worker(WORKER, settings);
  worker = mine;
  if (!hasModuleWorkers) return void reset({ phase: "failed", failure: "old" });
  let heard = false;
  mine.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    heard = true;
    if (worker === mine) receive(data, mine);
  };
  mine.onerror = () => worker === mine && fail(heard ? "crash" : "download");
  for (const [id, job] of jobs) post(id, job);
}

/** Replaces any kept copy of the worker's script first. Browsers give no reason why one fails, so look. */
async function restart(chosen: StartOptions): Promise<void> {
  reset({ phase: "loading", fraction: 0 });
  const script = await fetch(WORKER, { cache: "reload" }).catch(() => undefined);
  await script?.blob().catch(() => {});
  if (!script?.ok || script.headers.get("content-type")?.includes("javascript")) spawn(chosen);
  else reset({ phase: "failed", failure: "mime" });
}

function receive(message: FromWorker, from: Worker): void {
  silentSeconds = 0;
  switch (message.type) {
    case "loading":
      if (status.value.phase === "loading") status.value = { phase: "loading", fraction: message.fraction };
      break;
    case "ready":
      status.value = { phase: "ready" };
      if (message.lock) navigator.locks.request(message.lock, () => worker === from && fail("crash"));
      break;
    case "extra":
      extras.value = { ...extras.value, [message.extra.name]: message.extra };
      break;
    case "response": {
      const job = jobs.get(message.id);
      if (job && message.paused) paused.set(message.id, { job, worker });
      if (message.done) {
        jobs.delete(message.id);
        revived = false;
      }
      job?.onResponse(JSON.parse(message.response), message.done);
      break;
    }
    case "needs stock":
      restart({ retry: true, stock: true });
      break;
    case "failed":
      if (message.id === undefined || status.value.phase !== "ready") fail(message.failure);
      else failJob(message.id, message.failure, message.extra);
  }
}

function failJob(id: number, failure: Failure, extra?: string): void {
  const job = jobs.get(id);
  jobs.delete(id);
  job?.onFailure(failure, extra);
  // The job may have left Python's memory full, and that never shrinks.
  if (failure === "crash") spawn({ stock: options.stock });
}

/** Tries the next remedy that there is, and when there is none, tells the person. */
function fail(failure: Failure): void {
  const was = status.value;
  const starting = was.phase === "loading";
  const brokeAtStart = starting && (failure === "crash" || (failure === "stalled" && was.fraction === 1));
  if (brokeAtStart && !options.stock) restart({ retry: true, stock: true });
  else if (starting && !options.retry && failure !== "stalled") restart({ ...options, retry: true });
  else if (starting || revived) reset({ phase: "failed", failure });
  else {
    revived = true;
    spawn({ stock: options.stock });
  }
}

// Counting ticks, unlike reading the clock, leaves out the time that a phone had the page frozen.
setInterval(() => {
  const waiting = status.value.phase === "loading" || (worker && jobs.size > 0);
  silentSeconds = waiting ? silentSeconds + 1 : 0;
  if (silentSeconds >= MOST_SILENT_SECONDS) fail("stalled");
}, 1000);
