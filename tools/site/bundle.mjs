// Bundles one entry point, to standard output.

import { build, job } from "./esbuild.mjs";

const { outputFiles } = await build({ entryPoints: [job.entry], format: job.format });
process.stdout.write(outputFiles[0].contents);
