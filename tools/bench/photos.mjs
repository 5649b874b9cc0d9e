// Reads and assembles a folder of photographs in Pyodide, as the page does, and prints what that took.
// Arguments: the project's folder, the folder with numpy in it, and the folder of PAM files.

import { createRequire } from "node:module";

const { loadPyodide } = createRequire(new URL("../../web/", import.meta.url))("pyodide");
const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
for (const [at, name] of ["/project", "/libraries", "/pictures"].entries()) {
  pyodide.mountNodeFS(name, process.argv[2 + at]);
}

const result = pyodide.runPython(`
import glob, json, sys
from time import perf_counter
sys.path += ["/project", "/libraries"]
from pysolvers.jigsaw.photos import assemble_photos_steps, read_photo_steps

slices = []

def run(steps):
    started = perf_counter()
    for response in steps:
        slices.append(perf_counter() - started)
        started = perf_counter()
    return response

sheets = []
for path in sorted(glob.glob("/pictures/*.pam")):
    sheets.append(run(read_photo_steps(path, sheets))["description"])
reading = sum(slices)
response = run(assemble_photos_steps(sheets))
json.dumps({"response": response, "reading": reading, "seconds": sum(slices), "longest": max(slices)})`);
console.log(result);
