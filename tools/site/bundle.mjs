// Bundles the entry point named on standard input, to standard output.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

const web = new URL("../../web/", import.meta.url);
const { entry, module, constants } = JSON.parse(readFileSync(0, "utf8"));
const define = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);

const { outputFiles } = await createRequire(web)("esbuild").build({
  absWorkingDir: fileURLToPath(web),
  entryPoints: [entry],
  bundle: true,
  minify: true,
  write: false,
  charset: "utf8",
  legalComments: "none",
  format: module ? "esm" : "iife",
  // Older than the browsers that can run Python, so that the page can tell them so.
  target: module ? "es2020" : ["es2017", "chrome88", "firefox78", "safari14.1"],
  define: { ...Object.fromEntries(define), "process.env.NODE_ENV": '"production"' },
});
process.stdout.write(outputFiles[0].contents);
