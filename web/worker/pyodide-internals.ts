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
interface Runtime {
  FS: FileSystem;
  ENV: Record<string, string>;
  GOT: object;
  HEAPU8: Uint8Array<ArrayBuffer>;
  wasmTable: WebAssembly.Table;
  UTF8ToString(text: Pointer): string;
  ___stack_low: Pointer;
  ___stack_high: Pointer;
  _emscripten_resize_heap(bytes: number): number;
  _sbrk(bytes: number): Pointer;
  _malloc(bytes: number): Pointer;
  _free(memory: Pointer): void;
  _PyImport_ImportModule(name: Pointer): Pointer;
  _PyObject_GetAttrString(object: Pointer, name: Pointer): Pointer;
  _PyObject_CallOneArg(callable: Pointer, argument: Pointer): Pointer;
  _PyUnicode_FromString(text: Pointer): Pointer;
  _PyUnicode_AsUTF8(string: Pointer): Pointer;
  _Py_DecRef(object: Pointer): void;
  _PyErr_Print(): void;
}

export interface Parts {
  /** Emscripten's JavaScript half of the program. */
  glue: { default: (settings: object) => Promise<Runtime> };
  wasm: WebAssembly.Module;
  stdlib: Uint8Array;
  solvers: Uint8Array;
}

/** Python's memory without its stack, which is large, and empty between calls. */
export interface Snapshot {
  memory: Uint8Array<ArrayBuffer>;
  /** Memory points into the table of functions, whose length depends on what the browser supports. */
  functions: number;
  /** Where `bridge.answer` is. */
  entry: Pointer;
}

/** Starts Python afresh. `beforeImport` lays out the files that bridge.py reads. */
export async function boot(
  parts: Parts,
  beforeImport: (FS: FileSystem) => void,
): Promise<Python & { snapshot(): Snapshot }> {
  const runtime = await instantiate(parts, true);
  beforeImport(runtime.FS);
  const bridge = withText(runtime, "bridge", runtime._PyImport_ImportModule);
  const entry = withText(runtime, "answer", (name) => runtime._PyObject_GetAttrString(bridge, name));
  const snapshot = () => {
    const { HEAPU8: heap, ___stack_low: low, ___stack_high: high } = runtime;
    const memory = new Uint8Array(runtime._sbrk(0) - (high - low));
    memory.set(heap.subarray(0, low));
    memory.set(heap.subarray(high, high + memory.length - low), low);
    return { memory, functions: runtime.wasmTable.length, entry };
  };
  return { ...connect(runtime, entry), snapshot };
}

/** Gives nothing if the snapshot is of a runtime with other functions. */
export async function restore(
  parts: Parts,
  { memory, functions, entry }: Snapshot,
): Promise<Python | undefined> {
  const runtime = await instantiate(parts, false);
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
    const argument = withText(runtime, message, runtime._PyUnicode_FromString);
    const result = checked(runtime, runtime._PyObject_CallOneArg(entry, argument));
    const json = runtime.UTF8ToString(runtime._PyUnicode_AsUTF8(result));
    runtime._Py_DecRef(argument);
    runtime._Py_DecRef(result);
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
  runtime._PyErr_Print();
  throw new WorkerError("crash");
}

/** These settings stand in for those of `loadPyodide`. Emscripten turns the same object into its `Module`. */
function instantiate({ glue, wasm, stdlib, solvers }: Parts, startPython: boolean): Promise<Runtime> {
  const layOutFiles = ({ FS, ENV }: Runtime) => {
    ENV.PYTHONPATH = SOLVERS;
    write(FS, "/lib/python314.zip", stdlib);
    write(FS, SOLVERS, solvers);
    FS.mkdirTree("/lib/python3.14/lib-dynload");
    FS.mkdirTree(HOME);
    FS.chdir(HOME);
  };
  return new Promise((resolve, reject) => {
    const settings = {
      API: { config: {}, runtimeEnv: { IN_BROWSER: true, IN_BROWSER_WEB_WORKER: true } },
      // No `site` module, and no writing of bytecode.
      arguments: ["-S", "-B"],
      noInitialRun: !startPython,
      preRun: [layOutFiles],
      instantiateWasm(
        imports: { env: WebAssembly.ModuleImports },
        done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
      ) {
        const errorMarker = Symbol();
        imports.env.Jsv_GetError_import = () => errorMarker;
        imports.env.JsvError_Check = (value: unknown) => value === errorMarker;
        withoutLinking((settings as unknown as Runtime).GOT, async () =>
          done(await WebAssembly.instantiate(wasm, imports), wasm),
        ).catch(reject);
        return {};
      },
    };
    glue.default(settings).then(resolve, reject);
  });
}

/**
 * The glue would give an address to each of 8,500 exports, for extension modules to link to, and compile a
 * wrapper for each of 280 graphics, sound and console functions that Python never calls. It skips any that
 * its table of addresses seems to have. An extension module's own needs are looked up when it loads.
 */
async function withoutLinking(addresses: object, start: () => Promise<void>): Promise<void> {
  const nullPointer = new WebAssembly.Global({ value: "i32", mutable: true }, 0);
  Object.setPrototypeOf(addresses, new Proxy({}, { get: () => nullPointer }));
  await start();
  Object.setPrototypeOf(addresses, null);
}
