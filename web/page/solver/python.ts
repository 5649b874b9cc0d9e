/** The worker's life: starting it, passing it requests, and bringing it back when it dies. */

import { signal } from "@preact/signals";
import type { Attachment, Failure, FromWorker, StartOptions, ToWorker } from "../../protocol";
import { embedded } from "../state/host";

/** Filled in by the site's build. */
declare const WORKER: string;

export interface Job {
  request: string;
  files: Attachment[];
  onResponse: (response: unknown, done: boolean) => void;
  /** This job crashed Python, or a file that only it needs did not download. */
  onFailure: (failure: Failure) => void;
}

export type Status =
  | { phase: "asleep" | "ready" }
  | { phase: "loading"; fraction: number }
  | { phase: "failed"; failure: Failure };

const MOST_SILENT_SECONDS = 30;

export const status = signal<Status>({ phase: "asleep" });

const jobs = new Map<number, Job>();
const filesSent = new Map<string, Attachment>();
let worker: Worker | undefined;
let lastId = 0;
let silentSeconds = 0;
/** A worker is brought back unasked once. A second death with no answer between goes to the person. */
let revived = false;

const tell = (message: ToWorker) => worker?.postMessage(message);

export function wake(): void {
  if (status.value.phase === "asleep") spawn();
}

export async function retry(): Promise<void> {
  status.value = { phase: "loading", fraction: 0 };
  await whyWorkerFailed();
  spawn(true);
}

export function submit(job: Job): number {
  jobs.set(++lastId, job);
  post(lastId, job);
  return lastId;
}

export function stop(id: number): void {
  tell({ type: "stop", id });
}

export function drop(id: number): void {
  if (jobs.delete(id)) tell({ type: "drop", id });
}

function post(id: number, { request, files }: Job): void {
  if (!worker) return;
  tell({ type: "ask", id, request, files: files.filter((file) => filesSent.get(file.name) !== file) });
  for (const file of files) filesSent.set(file.name, file);
}

function spawn(retry = false): void {
  if (location.protocol === "file:") return void fail("file");
  if (!window.Worker || !window.WebAssembly?.compileStreaming) return void fail("old");
  worker?.terminate();
  // A browser that has no module workers never asks for the type.
  let modern = false;
  const mine = new Worker(WORKER, {
    name: JSON.stringify({ retry, embedded } satisfies StartOptions),
    get type() {
      modern = true;
      return "module" as const;
    },
  });
  let heard = false;
  mine.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    heard = true;
    if (worker === mine) receive(data, mine);
  };
  mine.onerror = async () => {
    const failure = heard ? "crash" : await whyWorkerFailed();
    if (worker === mine) fail(failure);
  };
  worker = mine;
  if (!modern) return void fail("old");
  silentSeconds = 0;
  filesSent.clear();
  status.value = { phase: "loading", fraction: 0 };
  for (const [id, job] of jobs) post(id, job);
}

function receive(message: FromWorker, from: Worker): void {
  silentSeconds = 0;
  if (message.type === "loading") {
    if (status.value.phase === "loading") status.value = { phase: "loading", fraction: message.fraction };
  } else if (message.type === "ready") {
    status.value = { phase: "ready" };
    if (message.lock) navigator.locks.request(message.lock, () => worker === from && fail("crash"));
  } else if (message.type === "response") {
    const job = jobs.get(message.id);
    if (message.done) {
      jobs.delete(message.id);
      revived = false;
    }
    job?.onResponse(JSON.parse(message.response), message.done);
  } else if (message.id !== undefined && status.value.phase === "ready") {
    const job = jobs.get(message.id);
    jobs.delete(message.id);
    job?.onFailure(message.failure);
    if (message.failure === "crash") spawn();
  } else fail(message.failure);
}

function fail(failure: Failure): void {
  worker?.terminate();
  worker = undefined;
  if (status.value.phase === "ready" && !revived) {
    revived = true;
    spawn();
  } else status.value = { phase: "failed", failure };
}

/** Browsers give no reason when a worker's script fails, so fetch it afresh and look. */
async function whyWorkerFailed(): Promise<Failure> {
  const response = await fetch(WORKER, { cache: "reload" }).catch(() => undefined);
  if (!response?.ok) return "download";
  return response.headers.get("content-type")?.includes("javascript") ? "download" : "mime";
}

// Counting ticks, unlike reading the clock, leaves out the time that a phone had the page frozen.
setInterval(() => {
  const waiting = status.value.phase === "loading" || (worker && jobs.size > 0);
  silentSeconds = waiting ? silentSeconds + 1 : 0;
  if (silentSeconds >= MOST_SILENT_SECONDS) fail("stalled");
}, 1000);
