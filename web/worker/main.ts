/** The worker: takes requests, and gives each one a slice of Python's time in turn. */

import type { Ask, FromWorker, ToWorker } from "../protocol";
import { assets, download, options, WorkerError } from "./assets";
import { start } from "./interpreter";

const REPORT_MS = 150;

const send = (message: FromWorker) => postMessage(message);

function fail(error: unknown, id?: number): void {
  const failure = error instanceof WorkerError ? error.failure : "crash";
  if (failure === "crash") console.error(error);
  send({ type: "failed", failure, id });
}

const firstFiles = [assets.wasm, assets.stdlib, assets.solvers, assets.data[assets.lexicon]];
const firstBytes = firstFiles.reduce((sum, asset) => sum + asset.bytes, 0);
let loaded = 0;
let reported = { loaded, time: 0 };

function count(bytes: number): void {
  loaded += bytes;
  const due = performance.now() - reported.time > REPORT_MS || loaded - reported.loaded > firstBytes / 20;
  if (!due && loaded !== firstBytes) return;
  reported = { loaded, time: performance.now() };
  send({ type: "loading", fraction: Math.min(1, loaded / firstBytes) });
}

const starting = start(count, { use: !options.retry, make: !options.embedded });
const installed = new Map([[assets.lexicon, Promise.resolve()]]);

function install(name: string): Promise<void> {
  let done = installed.get(name);
  if (!done) {
    done = download(assets.libraries[name] ?? assets.data[name], count).then(async (bytes) => {
      const python = await starting;
      if (name in assets.libraries) python.install(name, bytes);
      else python.write(`/data/${name}`, bytes);
    });
    done.catch(() => installed.delete(name));
    installed.set(name, done);
  }
  return done;
}

/** A lock that is held for life: the page waits for it, and so hears of a death that fires no event. */
function holdLock(): Promise<string | null> {
  return new Promise<string>((resolve, reject) => {
    const name = `pysolvers ${crypto.randomUUID()}`;
    navigator.locks.request(name, () => new Promise(() => resolve(name))).catch(reject);
  }).catch(() => null);
}

Promise.all([holdLock(), starting]).then(([lock]) => send({ type: "ready", lock }), fail);

const breathing = new MessageChannel();
const waiting: (() => void)[] = [];
breathing.port1.onmessage = () => waiting.shift()?.();

/** Lets messages in. Unlike a timer, it is not slowed down in a background tab. */
function breathe(): Promise<void> {
  breathing.port2.postMessage(null);
  return new Promise((resolve) => waiting.push(resolve));
}

const jobs = new Map<number, "run" | "stop">();

async function answer({ id, request, files }: Ask): Promise<void> {
  const python = await starting;
  for (const { name, bytes } of files) python.write(`/lists/${name}`, new Uint8Array(bytes));
  // Keys typed during a slow answer queue up behind it. Hear them all, and answer only the last.
  await breathe();
  if (!jobs.has(id)) return;
  try {
    await Promise.all(JSON.parse(python.call("take", id, request)).map(install));
    await Promise.all(JSON.parse(python.call("begin", id)).map(install));
    for (let due = 0; jobs.has(id); await breathe()) {
      const done = python.call("advance", id) === "true" || jobs.get(id) === "stop";
      if (done || performance.now() > due) {
        const before = performance.now();
        send({ type: "response", id, response: python.call("report", id), done });
        // A large layout is slow to send, so it is sent less often.
        due = performance.now() + REPORT_MS + 10 * (performance.now() - before);
      }
      if (done) break;
    }
  } finally {
    python.call("end", id);
  }
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "ask") {
    jobs.set(data.id, "run");
    answer(data)
      .catch((error) => fail(error, data.id))
      .finally(() => jobs.delete(data.id));
  } else if (data.type === "drop") jobs.delete(data.id);
  else if (jobs.has(data.id)) jobs.set(data.id, "stop");
};
