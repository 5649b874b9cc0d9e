// Solves the requests on standard input in Pyodide. Prints each one's seconds, and then the heap's size.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

const { loadPyodide } = createRequire(new URL("../../web/", import.meta.url))("pyodide");
const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS("/project", fileURLToPath(new URL("../..", import.meta.url)));
pyodide.globals.set("given", readFileSync(0, "utf8"));
const times = pyodide.runPython(`
  import json, sys, timeit
  sys.path.append("/project")
  from pysolvers import solve
  requests = json.loads(given)
  json.dumps([min(timeit.repeat(lambda: json.dumps(solve(it)), "gc.enable()", number=1, repeat=2)) for it in requests])`);
console.log(JSON.stringify({ times: JSON.parse(times), heap: pyodide._module.HEAP8.length }));
