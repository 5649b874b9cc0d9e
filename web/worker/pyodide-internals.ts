/**
 * Everything that leans on Pyodide's private parts: starting CPython without `loadPyodide`, calling it
 * through its C API, and copying its memory. `loadPyodide` goes on to import a JavaScript bridge (asyncio,
 * inspect and a hundred more modules) that the worker has no use for.
 *
 * Read this file against that loader when Pyodide's pinned version changes. If anything here fails, the
 * page starts a worker that uses `loadPyodide` instead.
 */

import { WorkerError } from "./downloads";
import { type FileSystem, HOME, type Python, SOLVERS, write } from "./python";

type Pointer = number;

/** Emscripten's `Module`. A leading underscore marks a name from C. */
export interface Runtime {
  FS: FileSystem;
  ENV: Record<string, string>;
  GOT: object;
  HEAPU8: Uint8Array<ArrayBuffer>;
  wasmTable: WebAssembly.Table;
  noInitialRun: boolean;
  UTF8ToString(text: Pointer): string;
  ___stack_low: Pointer;
  ___stack_high: Pointer;
  _emscripten_resize_heap(bytes: number): number;
  _sbrk(bytes: number): Pointer;
  _malloc(bytes: number): Pointer;
  _free(memory: Pointer): void;
  /** Added here, from the exports that the glue is not shown. */
  cApi: {
    PyImport_ImportModule(name: Pointer): Pointer;
    PyObject_GetAttrString(object: Pointer, name: Pointer): Pointer;
    PyObject_CallOneArg(callable: Pointer, argument: Pointer): Pointer;
    PyUnicode_FromString(text: Pointer): Pointer;
    PyUnicode_AsUTF8(string: Pointer): Pointer;
    Py_DecRef(object: Pointer): void;
    PyErr_Print(): void;
  };
}

/** Emscripten's JavaScript half of the program. */
export interface Glue {
  default: (settings: object) => Promise<Runtime>;
}

export interface Parts {
  wasm: WebAssembly.Module;
  stdlib: Uint8Array;
  solvers: Uint8Array;
  /** False if a snapshot will take the place of starting it. */
  startPython: boolean;
}

/** Python's memory without its stack, which is large, and empty between calls. */
export interface Snapshot {
  memory: Uint8Array<ArrayBuffer>;
  /** Memory points into the table of functions, whose length depends on what the browser supports. */
  functions: number;
  /** Where `bridge.answer` is. */
  entry: Pointer;
}

/** Imports bridge.py into a runtime in which Python has started. */
export function boot(runtime: Runtime): Python & { snapshot(): Snapshot } {
  const bridge = withText(runtime, "bridge", runtime.cApi.PyImport_ImportModule);
  const entry = withText(runtime, "answer", (name) => runtime.cApi.PyObject_GetAttrString(bridge, name));
  const snapshot = () => {
    const { HEAPU8: heap, ___stack_low: low, ___stack_high: high } = runtime;
    const memory = new Uint8Array(runtime._sbrk(0) - (high - low));
    memory.set(heap.subarray(0, low));
    memory.set(heap.subarray(high, high + memory.length - low), low);
    return { memory, functions: runtime.wasmTable.length, entry };
  };
  return { ...connect(runtime, entry), snapshot };
}

/** Fills a runtime in which Python has not started. Gives nothing if the snapshot is of another kind of runtime. */
export function restore(runtime: Runtime, { memory, functions, entry }: Snapshot): Python | undefined {
  if (functions !== runtime.wasmTable.length) return undefined;
  const { ___stack_low: low, ___stack_high: high } = runtime;
  const end = memory.length + high - low;
  if (end > runtime.HEAPU8.length) runtime._emscripten_resize_heap(end);
  runtime.HEAPU8.set(memory.subarray(0, low));
  runtime.HEAPU8.set(memory.subarray(low), high);
  return connect(runtime, entry);
}

function connect(runtime: Runtime, entry: Pointer): Python {
  const call = (message: string) => {
    const argument = withText(runtime, message, runtime.cApi.PyUnicode_FromString);
    const result = checked(runtime, runtime.cApi.PyObject_CallOneArg(entry, argument));
    const json = runtime.UTF8ToString(runtime.cApi.PyUnicode_AsUTF8(result));
    runtime.cApi.Py_DecRef(argument);
    runtime.cApi.Py_DecRef(result);
    return json;
  };
  return { FS: runtime.FS, call };
}

/** Gives a C string to a function of the C API. */
function withText(runtime: Runtime, text: string, use: (text: Pointer) => Pointer): Pointer {
  const bytes = new TextEncoder().encode(`${text}\0`);
  const pointer = checked(runtime, runtime._malloc(bytes.length));
  runtime.HEAPU8.set(bytes, pointer);
  const result = use(pointer);
  runtime._free(pointer);
  return checked(runtime, result);
}

/** A null pointer means that Python raised an exception, or is out of memory. */
function checked(runtime: Runtime, result: Pointer): Pointer {
  if (result) return result;
  runtime.cApi.PyErr_Print();
  throw new WorkerError("crash");
}

/** These settings stand in for those of `loadPyodide`. The glue gets ready while the parts arrive. */
export function createRuntime(glue: Glue, arriving: Promise<Parts>): Promise<Runtime> {
  return new Promise((resolve, reject) => {
    const preRun: ((runtime: Runtime) => void)[] = [];
    const settings = {
      API: { config: {}, runtimeEnv: { IN_BROWSER: true, IN_BROWSER_WEB_WORKER: true } },
      // No `site` module, and no writing of bytecode.
      arguments: ["-S", "-B"],
      preRun,
      instantiateWasm(imports: Imports, done: Done) {
        // Emscripten has turned this same object into its `Module`.
        const runtime = settings as unknown as Runtime;
        const start = (parts: Parts) => {
          runtime.noInitialRun = !parts.startPython;
          preRun.push(() => layOutFiles(runtime, parts));
          return instantiate(runtime, parts.wasm, imports, done);
        };
        arriving.then(start).catch(reject);
        return {};
      },
    };
    glue.default(settings).then(resolve, reject);
  });
}

function layOutFiles({ FS, ENV }: Runtime, { stdlib, solvers }: Parts): void {
  ENV.PYTHONPATH = SOLVERS;
  write(FS, "/lib/python314.zip", stdlib);
  write(FS, SOLVERS, solvers);
  FS.mkdirTree("/lib/python3.14/lib-dynload");
  FS.mkdirTree(HOME);
  FS.chdir(HOME);
}

type Imports = { env: WebAssembly.ModuleImports };
type Done = (instance: WebAssembly.Instance, wasm: WebAssembly.Module) => void;

/** Functions that only extension modules call: two thirds of the 8,500 exports. */
const FOR_EXTENSIONS = /^(_?Py|_Z|ZSTD_|sqlite3|lzma_)/;

/**
 * Left alone, the glue indexes every export and gives it an address, for extension modules to link to. It
 * also compiles a wrapper for each of 280 graphics, sound and console functions that Python never calls. So
 * it is shown fewer exports, and a table of addresses that seems to have everything. When an extension module
 * does load, the glue finds what it needs among the imports, which inherit all the exports.
 */
async function instantiate(runtime: Runtime, wasm: WebAssembly.Module, imports: Imports, done: Done) {
  const errorMarker = Symbol();
  imports.env.Jsv_GetError_import = () => errorMarker;
  imports.env.JsvError_Check = (value: unknown) => value === errorMarker;
  const nullPointer = new WebAssembly.Global({ value: "i32", mutable: true }, 0);
  Object.setPrototypeOf(runtime.GOT, new Proxy({}, { get: () => nullPointer }));

  const { exports } = await WebAssembly.instantiate(wasm, imports);
  runtime.cApi = exports as unknown as Runtime["cApi"];
  Object.setPrototypeOf(imports.env, exports);
  const shown: WebAssembly.Exports = {};
  for (const name in exports) {
    if (!FOR_EXTENSIONS.test(name) || typeof exports[name] !== "function") shown[name] = exports[name];
  }
  done({ exports: shown }, wasm);
  Object.setPrototypeOf(runtime.GOT, null);
}
