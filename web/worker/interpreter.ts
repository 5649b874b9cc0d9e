/** A running Python with the word list loaded: restored from a snapshot if there is one, else started. */

import { assets, type Count, download, WorkerError } from "./assets";
import { fetchRuntime, type Runtime, write } from "./runtime";
import { findSnapshot, restoreSnapshot, takeSnapshot } from "./snapshot";

const MAILBOX = "/mailbox";

export class Interpreter {
  constructor(private readonly runtime: Runtime) {}

  /** Calls a function of bridge.py, and gives the JSON that it leaves. */
  call(verb: "take" | "begin" | "advance" | "report" | "end", job: number, message?: string): string {
    if (message) this.write(MAILBOX, new TextEncoder().encode(message));
    this.run(`bridge.${verb}(${job})`);
    return new TextDecoder().decode(this.runtime.FS.readFile(MAILBOX));
  }

  install(library: string, packed: Uint8Array): void {
    this.runtime.mergeLibSymbols(this.runtime.allExports);
    this.write(MAILBOX, packed);
    this.run(`bridge.install("${library}")`);
  }

  write(path: string, bytes: Uint8Array): void {
    write(this.runtime, path, bytes);
  }

  run(code: string): void {
    const pointer = this.runtime.stringToNewUTF8(code);
    const status = this.runtime._PyRun_SimpleString(pointer);
    this.runtime._free(pointer);
    if (status) throw new WorkerError("crash");
  }
}

async function restore(runtime: Runtime, snapshot: Response): Promise<Interpreter> {
  await restoreSnapshot(runtime, snapshot);
  const python = new Interpreter(runtime);
  python.call("end", 0);
  return python;
}

/** `use` and `make` say whether to try a kept snapshot, and whether to keep a new one. */
export async function start(count: Count, snapshots: { use: boolean; make: boolean }): Promise<Interpreter> {
  const fetching = fetchRuntime(count);
  // Its failure is met below, after the wait for storage.
  fetching.catch(() => {});
  const snapshot = snapshots.use ? await findSnapshot() : undefined;
  if (snapshot) {
    count(assets.data[assets.lexicon].bytes);
    const restored = await restore(await (await fetching)(false), snapshot).catch(() => undefined);
    if (restored) return restored;
  }

  const [runtime, lexicon] = await Promise.all([
    fetching.then((make) => make(true)),
    download(assets.data[assets.lexicon], count),
  ]);
  const python = new Interpreter(runtime);
  python.write(`/data/${assets.lexicon}`, lexicon);
  python.run("import bridge");
  if (snapshots.make) {
    python.run("bridge.warm_up()");
    takeSnapshot(runtime);
  }
  return python;
}
