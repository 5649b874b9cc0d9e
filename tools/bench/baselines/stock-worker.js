// The stock recipe: load Pyodide, install a wheel with micropip, read the word file, map the anagrams.

import { loadPyodide } from "./pyodide.mjs";

const pyodide = await loadPyodide({ packages: ["micropip"] });
await pyodide.pyimport("micropip").install(new URL("stock-1-py3-none-any.whl", import.meta.url).href);
postMessage(pyodide.runPython("import stock; stock.solve(stock.WORDS, 'aestnlr')[0]"));
