/** Three ways to a running Python with the word list loaded: from a snapshot, afresh, or by `loadPyodide`. */

import type { loadPyodide } from "pyodide";
import { dropSnapshots } from "../caches";
import {
  assets,
  compileWasm,
  download,
  importScript,
  locate,
  options,
  progress,
  site,
  WorkerError,
} from "./downloads";
import { boot, createRuntime, type Glue, type Runtime, restore } from "./pyodide-internals";
import { DOWNLOADS, type FileSystem, HOME, type Python, SOLVERS, write } from "./python";
import { findSnapshot, keepSnapshot } from "./snapshot";

const lexicon = assets.data[assets.lexicon];
const LEXICON = `${DOWNLOADS}/${assets.lexicon}`;

/** The downloads that the loading bar follows. */
export const FIRST_FILES = [
  assets.wasm,
  (options.stock ? assets.stock : assets).stdlib,
  assets.solvers,
  lexicon,
];

export async function start(): Promise<Python> {
  if (options.retry) await dropSnapshots(site).catch(() => {});
  return options.stock ? startStock() : startQuickly();
}

/** A zip file, compressed as a whole. */
async function downloadSolvers(): Promise<Uint8Array> {
  const packed = new Response(await download(assets.solvers)).body as ReadableStream;
  if (!self.DecompressionStream) throw new WorkerError("old");
  return new Uint8Array(
    await new Response(packed.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer(),
  );
}

async function fetchRuntime(starting: boolean | Promise<boolean>): Promise<Runtime> {
  const arriving = Promise.all([compileWasm(), download(assets.stdlib), downloadSolvers(), starting]).then(
    ([wasm, stdlib, solvers, startPython]) => ({ wasm, stdlib, solvers, startPython }),
  );
  const creating = importScript<Glue>(assets.glue).then((glue) => createRuntime(glue, arriving));
  return (await Promise.all([creating, arriving]))[0];
}

async function startQuickly(): Promise<Python> {
  const finding = findSnapshot();
  // A snapshot has the word list in it.
  const [runtime, snapshot, words] = await Promise.all([
    fetchRuntime(finding.then((found) => !found)),
    finding,
    finding.then((found) => (found ? void progress.listener(lexicon, lexicon.bytes) : download(lexicon))),
  ]);
  if (words) return startAfresh(runtime, words);
  const restored = snapshot && restore(runtime, snapshot);
  return restored ?? startAfresh(await fetchRuntime(true), await download(lexicon));
}

function startAfresh(runtime: Runtime, words: Uint8Array): Python {
  write(runtime.FS, LEXICON, words);
  const python = boot(runtime);
  if (!options.embedded) {
    python.call("warm_up");
    keepSnapshot(python.snapshot());
  }
  return python;
}

/** Slow, and 2.5 MB more to download, but it uses only what Pyodide documents. */
async function startStock(): Promise<Python> {
  const { loader, stdlib, lock } = assets.stock;
  // The loader fetches files for itself, and hangs on a bad one. These downloads check and mend them first.
  const [glue, solvers, words] = await Promise.all([
    importScript<Glue>(assets.glue),
    downloadSolvers(),
    download(lexicon),
    ...[assets.wasm, loader, stdlib, lock].map(download),
  ]);
  const stock = await importScript<{ loadPyodide: typeof loadPyodide }>(loader);
  const pyodide = await stock.loadPyodide({
    // It adds the usual name of the .wasm file to this, where the # makes that harmless.
    indexURL: `${locate(assets.wasm)}#`,
    stdLibURL: locate(stdlib),
    lockFileURL: locate(lock),
    createPyodideModule: glue.default as never,
    env: { HOME },
  });
  const FS = pyodide.FS as FileSystem;
  write(FS, SOLVERS, solvers);
  write(FS, LEXICON, words);
  return {
    FS,
    call: pyodide.runPython(`import sys; sys.path.append("${SOLVERS}"); import bridge; bridge.answer`),
  };
}
