// Bundles one entry point, to standard output.

import { build, job } from "./esbuild.mjs";

const { outputFiles } = await build({
  entryPoints: [job.entry],
  ...(job.module && { format: "esm", target: "es2020" }),
});
process.stdout.write(outputFiles[0].contents);
