/** Three ways to a running Python with the word list loaded: from a snapshot, afresh, or by `loadPyodide`. */

import type { loadPyodide } from "pyodide";
import { dropSnapshots } from "../caches";
import { assets, compileWasm, download, importScript, locate, options, progress, site } from "./downloads";
import { boot, type Parts, restore } from "./pyodide-internals";
import { DOWNLOADS, type FileSystem, HOME, type Python, SOLVERS, write } from "./python";
import { findSnapshot, keepSnapshot } from "./snapshot";

const lexicon = assets.data[assets.lexicon];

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

/** Gives a way to put the word list where bridge.py reads it. */
async function fetchLexicon(): Promise<(FS: FileSystem) => void> {
  const bytes = await download(lexicon);
  return (FS) => write(FS, `${DOWNLOADS}/${assets.lexicon}`, bytes);
}

async function fetchParts(): Promise<Parts> {
  const [glue, wasm, stdlib, solvers] = await Promise.all([
    importScript<Parts["glue"]>(assets.glue),
    compileWasm(),
    download(assets.stdlib),
    download(assets.solvers),
  ]);
  return { glue, wasm, stdlib, solvers };
}

async function startQuickly(): Promise<Python> {
  const finding = findSnapshot();
  // A snapshot has the word list in it.
  const [parts, snapshot, fetchedLexicon] = await Promise.all([
    fetchParts(),
    finding,
    finding.then((found) => (found ? void progress.listener(lexicon, lexicon.bytes) : fetchLexicon())),
  ]);
  const restored = snapshot && (await restore(parts, snapshot));
  if (restored) return restored;

  const python = await boot(parts, fetchedLexicon ?? (await fetchLexicon()));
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
  const [glue, solvers, writeLexicon] = await Promise.all([
    importScript<Parts["glue"]>(assets.glue),
    download(assets.solvers),
    fetchLexicon(),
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
  writeLexicon(FS);
  return {
    FS,
    call: pyodide.runPython(`import sys; sys.path.append("${SOLVERS}"); import bridge; bridge.answer`),
  };
}
