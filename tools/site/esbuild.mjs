// What the two bundlers share. Each reads its job from standard input, as JSON.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

const url = new URL("../../web/", import.meta.url);
export const web = fileURLToPath(url);
export const job = JSON.parse(readFileSync(0, "utf8"));

const constants = Object.entries({ ...job.constants, "process.env.NODE_ENV": "production" });

export function build(options) {
  return createRequire(url)("esbuild").build({
    absWorkingDir: web,
    bundle: true,
    format: "iife",
    minify: true,
    write: false,
    charset: "utf8",
    legalComments: "none",
    // Older than the browsers that can run Python, so that the page can tell them so.
    target: ["es2017", "chrome88", "firefox78", "safari14.1"],
    define: Object.fromEntries(constants.map(([name, value]) => [name, JSON.stringify(value)])),
    ...options,
  });
}
