// Bundles the entry point named on standard input, to standard output.

import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { posix } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const web = new URL("../../web/", import.meta.url);
const { entry, format, constants, shared = [] } = JSON.parse(readFileSync(0, "utf8"));
const define = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);

/** A view leaves out what it imports from beyond its folder, so that there is one copy of all shared state. */
function leaveSharedOut(build) {
  const folder = posix.dirname(entry);
  build.onResolve({ filter: /./ }, ({ path, resolveDir, kind }) => {
    if (kind === "entry-point") return undefined;
    if (!path.startsWith(".")) return { path, external: true };
    const name = posix.join(pathToFileURL(resolveDir).href.slice(web.href.length), path);
    if (name.startsWith(`${folder}/`) || name.startsWith("generated/")) return undefined;
    if (existsSync(new URL(`${name.split("/", 2).join("/")}/View.tsx`, web)))
      return { errors: [{ text: "Puzzles do not import each other. Move what they share to widgets/." }] };
    return { path: `./${name}`, external: true };
  });
}

/** The page's script holds those modules, as the table `shared-modules`. */
function listShared(build) {
  const imports = shared.map((name, at) => `import * as module${at} from "${name}";`);
  const table = shared.map((name, at) => `"${name}": module${at}`);
  build.onResolve({ filter: /^shared-modules$/ }, ({ path }) => ({ path, namespace: "shared" }));
  build.onLoad({ filter: /./, namespace: "shared" }, () => ({
    contents: `${imports.join("")} export default {${table}};`,
    resolveDir: fileURLToPath(web),
  }));
}

/** web/page/puzzle.ts runs a view, once its script has loaded. */
const asView = {
  plugins: [{ name: "view", setup: leaveSharedOut }],
  banner: { js: "document.currentScript.run=function(require,module){" },
  footer: { js: "}" },
};

const { outputFiles } = await createRequire(web)("esbuild").build({
  absWorkingDir: fileURLToPath(web),
  entryPoints: [entry],
  bundle: true,
  minify: true,
  write: false,
  charset: "utf8",
  legalComments: "none",
  format,
  // Older than the browsers that can run Python, so that the page can tell them so.
  target: format === "esm" ? "es2020" : ["es2017", "chrome88", "firefox78", "safari14.1"],
  define: { ...Object.fromEntries(define), "process.env.NODE_ENV": '"production"' },
  ...(format === "cjs" ? asView : { plugins: [{ name: "shared", setup: listShared }] }),
});
process.stdout.write(outputFiles[0].contents);
