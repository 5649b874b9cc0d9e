/**
 * Starts Pyodide's CPython without `loadPyodide`, which goes on to import a JavaScript bridge
 * (asyncio, inspect and a hundred more modules) that the worker has no use for. The settings below
 * stand in for that loader's, so read them against it when Pyodide's pinned version changes.
 */

import { assets, download, drain, locate, open, suspicious, WorkerError } from "./assets";

interface Runtime {
  FS: {
    mkdirTree(path: string): void;
    chdir(path: string): void;
    readFile(path: string): Uint8Array;
    writeFile(path: string, data: Uint8Array | string, options?: { canOwn: boolean }): void;
  };
  ENV: Record<string, string>;
  stringToNewUTF8(text: string): number;
  _PyRun_SimpleString(code: number): number;
  _free(pointer: number): void;
}

const MAILBOX = "/mailbox";
const STDLIB = "/lib/python314.zip";
const SOLVERS = "/lib/solvers.zip";

export class Interpreter {
  constructor(private readonly runtime: Runtime) {
    runtime.FS.mkdirTree("/lists");
    runtime.FS.chdir("/lists");
    this.run("import bridge");
  }

  /** Calls a function of bridge.py, and gives the JSON that it leaves. */
  call(verb: "begin" | "advance" | "report" | "end", job: number, message?: string): string {
    if (message) this.runtime.FS.writeFile(MAILBOX, new TextEncoder().encode(message), { canOwn: true });
    this.run(`bridge.${verb}(${job})`);
    return new TextDecoder().decode(this.runtime.FS.readFile(MAILBOX));
  }

  write(path: string, bytes: Uint8Array): void {
    write(this.runtime, path, bytes);
  }

  private run(code: string): void {
    const pointer = this.runtime.stringToNewUTF8(code);
    const status = this.runtime._PyRun_SimpleString(pointer);
    this.runtime._free(pointer);
    if (status) throw new WorkerError("crash");
  }
}

function write({ FS }: Runtime, path: string, bytes: Uint8Array): void {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, bytes, { canOwn: true });
}

/** Compiles while it downloads. A failed download explains a failed compile, so it is reported first. */
async function compile(count: (bytes: number) => void): Promise<WebAssembly.Module> {
  const response = await open(assets.wasm);
  if (response.headers.get("content-type") !== "application/wasm") {
    await drain(response, assets.wasm, (chunk) => count(chunk.length));
    throw new WorkerError("mime");
  }
  const [module] = await Promise.all([
    WebAssembly.compileStreaming(response.clone()).catch(() => undefined),
    drain(response, assets.wasm, (chunk) => count(chunk.length)),
  ]);
  if (!module) throw new WorkerError("old");
  return module;
}

async function importRuntime(): Promise<(settings: object) => Promise<Runtime>> {
  const check = async () => {
    const response = await open(assets.runtime);
    await drain(response, assets.runtime, () => {});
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

export async function start(count: (bytes: number) => void): Promise<Interpreter> {
  const [module, create, stdlib, solvers] = await Promise.all([
    compile(count),
    importRuntime(),
    download(assets.stdlib, count),
    download(assets.solvers, count),
  ]);
  const runtime = await new Promise<Runtime>((resolve, reject) => {
    const marker = Symbol();
    create({
      API: { config: {}, runtimeEnv: { IN_BROWSER: true, IN_BROWSER_WEB_WORKER: true } },
      arguments: ["-S", "-B"],
      preRun: [
        (runtime: Runtime) => {
          runtime.ENV.PYTHONPATH = SOLVERS;
          write(runtime, STDLIB, stdlib);
          write(runtime, SOLVERS, solvers);
          runtime.FS.mkdirTree("/lib/python3.14/lib-dynload");
        },
      ],
      instantiateWasm(
        imports: { env: WebAssembly.ModuleImports },
        done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
      ) {
        imports.env.Jsv_GetError_import = () => marker;
        imports.env.JsvError_Check = (value: unknown) => value === marker;
        WebAssembly.instantiate(module, imports)
          .then((instance) => done(instance, module))
          .catch(reject);
        return {};
      },
    }).then(resolve, reject);
  });
  return new Interpreter(runtime);
}
