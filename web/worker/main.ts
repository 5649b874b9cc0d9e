/** The worker: takes requests, fetches what each needs, and gives each a slice of Python's time in turn. */

import { discard } from "../buffers";
import type { Ask, Attachment, ToWorker } from "../protocol";
import { WorkerError } from "./downloads";
import { install, installExtra, listExtras } from "./install";
import { fail, REPORT_MS, send } from "./messages";
import { type FileSystem, HOME, write } from "./python";
import { start } from "./start";

/** A large layout is slow to send, so sending is held to about a tenth of the time. */
const WORK_PER_REPORT = 10;

const starting = start();

/** A request in hand. While it is paused, `wake` lets it go on. */
const jobs = new Map<number, { stopped?: boolean; wake?: () => void }>();

const turns = new MessageChannel();
const waiting: (() => void)[] = [];
turns.port1.onmessage = () => waiting.shift()?.();

/** Lets messages, and other jobs, have their turn. Unlike a timer, it is not slowed in a background tab. */
function nextTurn(): Promise<void> {
  turns.port2.postMessage(null);
  return new Promise((resolve) => waiting.push(resolve));
}

function installAll(namesAsJson: string): Promise<unknown> {
  return Promise.all(JSON.parse(namesAsJson).map((name: string) => install(name, starting)));
}

/** Each attached file's contents, which the file system uses in place. */
const attached = new Map<string, ArrayBuffer>();

function attach(FS: FileSystem, { name, bytes }: Attachment): void {
  write(FS, `${HOME}/${name}`, new Uint8Array(bytes));
  discard(attached.get(name));
  attached.set(name, bytes);
}

async function answer({ id, request, files }: Ask): Promise<void> {
  const python = await starting;
  for (const file of files) attach(python.FS, file);
  // Keys typed during a slow answer queue up behind it. Hear them all, and answer only the last.
  await nextTurn();
  const job = jobs.get(id);
  if (!job) return;
  try {
    await installAll(python.call(`take ${id} ${request}`));
    await installAll(python.call(`begin ${id}`));
    for (let due = 0; jobs.has(id); ) {
      const finished = python.call(`advance ${id}`) === "true";
      const paused = !finished && !!job.stopped;
      const now = performance.now();
      if (finished || paused || now > due) {
        send({
          type: "response",
          id,
          response: python.call(`report ${id}`),
          done: finished || paused,
          paused,
        });
        due = performance.now() + REPORT_MS + WORK_PER_REPORT * (performance.now() - now);
      }
      if (finished) break;
      await (paused ? new Promise<void>((wake) => Object.assign(job, { wake })) : nextTurn());
    }
  } finally {
    python.call(`end ${id}`);
  }
}

self.onmessage = ({ data: message }: MessageEvent<ToWorker>) => {
  if (message.type === "ask") {
    jobs.set(message.id, {});
    answer(message)
      .catch((error) => fail(error, message.id))
      .finally(() => jobs.delete(message.id));
  } else if (message.type === "fetch") {
    // A failed download is reported by the extra's state.
    installExtra(message.extra, starting).catch((error) => error instanceof WorkerError || fail(error));
  } else if (message.type === "release") {
    starting.then(({ FS }) => attach(FS, { name: message.name, bytes: new ArrayBuffer(0) }), fail);
  } else {
    const job = jobs.get(message.id) ?? {};
    job.stopped = message.type === "stop";
    if (message.type === "drop") jobs.delete(message.id);
    if (!job.stopped) job.wake?.();
  }
};

/** A lock that is held for life: the page waits for it, and so hears of a death that fires no event. */
function holdLock(): Promise<string | null> {
  return new Promise<string>((resolve, reject) => {
    const name = `pysolvers ${crypto.randomUUID()}`;
    navigator.locks.request(name, () => new Promise(() => resolve(name))).catch(reject);
  }).catch(() => null);
}

Promise.all([holdLock(), starting]).then(([lock]) => {
  send({ type: "ready", lock });
  listExtras();
}, fail);
