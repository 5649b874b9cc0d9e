// Runs bytecode.py in Pyodide. Arguments: the folder to work in, and the folder of tools.

import { createRequire } from "node:module";

const { loadPyodide } = createRequire(new URL("../../web/", import.meta.url))("pyodide");
const [work, tools] = process.argv.slice(2);

// The bytecode does without docstrings, and without the columns that tracebacks underline.
// A fixed seed makes the same bytes every time.
const pyodide = await loadPyodide({
  env: { PYTHONOPTIMIZE: "2", PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" },
});
pyodide.mountNodeFS("/work", work);
pyodide.mountNodeFS("/tools", tools);
try {
  await pyodide.runPythonAsync(`
    import os, sys
    os.chdir("/work")
    sys.path += ["/work", "/tools"]
    import bytecode
    await bytecode.main()`);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
