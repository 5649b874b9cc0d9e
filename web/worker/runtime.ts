/**
 * Pyodide's CPython, without `loadPyodide`, which goes on to import a JavaScript bridge (asyncio,
 * inspect and a hundred more modules) that the worker has no use for. The settings below stand in for
 * that loader's, so read them against it when Pyodide's pinned version changes.
 */

import { assets, type Count, download, drain, locate, open, suspicious, WorkerError } from "./assets";

export interface Runtime {
  FS: {
    mkdirTree(path: string): void;
    chdir(path: string): void;
    readFile(path: string): Uint8Array;
    writeFile(path: string, data: Uint8Array, options: { canOwn: boolean }): void;
  };
  ENV: Record<string, string>;
  HEAPU8: Uint8Array<ArrayBuffer>;
  ___stack_low: number;
  ___stack_high: number;
  wasmTable: WebAssembly.Table;
  stringToNewUTF8(text: string): number;
  _PyRun_SimpleString(code: number): number;
  _emscripten_resize_heap(bytes: number): number;
  _sbrk(bytes: number): number;
  _free(pointer: number): void;
  mergeLibSymbols(exports: WebAssembly.Exports): void;
  allExports: WebAssembly.Exports;
}

const STDLIB = "/lib/python314.zip";
const SOLVERS = "/lib/solvers.zip";

export function write({ FS }: Runtime, path: string, bytes: Uint8Array): void {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")) || "/");
  FS.writeFile(path, bytes, { canOwn: true });
}

/** Compiles while it downloads. A failed download explains a failed compile, so it is reported first. */
async function compile(count: Count): Promise<WebAssembly.Module> {
  const response = await open(assets.wasm);
  const typed = response.headers.get("content-type") === "application/wasm";
  const [module] = await Promise.all([
    typed && WebAssembly.compileStreaming(response.clone()).catch(() => undefined),
    drain(response, assets.wasm.bytes, (chunk) => count(chunk.length)),
  ]);
  if (!module) throw new WorkerError(typed ? "old" : "mime");
  return module;
}

async function importGlue(): Promise<(settings: object) => Promise<Runtime>> {
  const check = async () => {
    const response = await open(assets.runtime);
    await drain(response, assets.runtime.bytes, () => {});
    if (!response.headers.get("content-type")?.includes("javascript")) throw new WorkerError("mime");
  };
  if (suspicious) await check();
  try {
    return (await import(locate(assets.runtime))).default;
  } catch (error) {
    await check();
    throw new WorkerError(error instanceof SyntaxError ? "old" : "download");
  }
}

/** The glue indexes every export for extension modules to link to. Most can wait for the first one. */
function withFewerExports(
  { exports }: WebAssembly.Instance,
  module: WebAssembly.Module,
): WebAssembly.Instance {
  const needed = new Set([
    "PyRun_SimpleString",
    ...WebAssembly.Module.imports(module).map(({ name }) => name),
  ]);
  const shown: WebAssembly.Exports = {};
  for (const { name, kind } of WebAssembly.Module.exports(module)) {
    const forLinking = kind === "function" && /^(_?Py|_Z|ZSTD_|sqlite3|lzma_)/.test(name);
    if (!forLinking || needed.has(name)) shown[name] = exports[name];
  }
  return { exports: shown };
}

/** Downloads the parts side by side, and gives a maker of runtimes, with Python started or not. */
export async function fetchRuntime(count: Count): Promise<(startPython: boolean) => Promise<Runtime>> {
  const [module, create, stdlib, solvers] = await Promise.all([
    compile(count),
    importGlue(),
    download(assets.stdlib, count),
    download(assets.solvers, count),
  ]);
  const layOutFiles = (runtime: Runtime) => {
    runtime.ENV.PYTHONPATH = SOLVERS;
    write(runtime, STDLIB, stdlib);
    write(runtime, SOLVERS, solvers);
    runtime.FS.mkdirTree("/lib/python3.14/lib-dynload");
    runtime.FS.mkdirTree("/lists");
    runtime.FS.chdir("/lists");
  };
  const marker = Symbol();
  return (startPython) =>
    new Promise((resolve, reject) => {
      let allExports: WebAssembly.Exports;
      create({
        API: { config: {}, runtimeEnv: { IN_BROWSER: true, IN_BROWSER_WEB_WORKER: true } },
        arguments: ["-S", "-B"],
        noInitialRun: !startPython,
        preRun: [layOutFiles],
        instantiateWasm(
          imports: { env: WebAssembly.ModuleImports },
          done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
        ) {
          imports.env.Jsv_GetError_import = () => marker;
          imports.env.JsvError_Check = (value: unknown) => value === marker;
          WebAssembly.instantiate(module, imports)
            .then((instance) => {
              allExports = instance.exports;
              done(withFewerExports(instance, module), module);
            })
            .catch(reject);
          return {};
        },
      }).then((runtime) => resolve(Object.assign(runtime, { allExports })), reject);
    });
}
