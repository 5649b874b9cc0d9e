// Bundles the page as several scripts, so that a form waits only for its own code. web/page/scripts.ts runs them.
//
// An entry is main.tsx, a view, or a part: a module that is named in an `import()`. Modules that the same entries
// need make one script, so there is one copy of each, and of its state.

import { existsSync } from "node:fs";
import { join, posix, relative, sep } from "node:path";
import { build, job, web } from "./esbuild.mjs";

const MAIN = "page/main.tsx";
const { views } = job;

/** Each module's imports. Modules are named by their paths within web/. */
const { inputs } = (
  await build({
    entryPoints: [MAIN, ...views],
    external: ["shared-modules"],
    format: "esm",
    outdir: "unused",
    metafile: true,
  })
).metafile;
const modules = Object.keys(inputs).sort();
const importsOf = (module) => inputs[module].imports.filter(({ external }) => !external);
const isLater = ({ kind }) => kind === "dynamic-import";
const viewOf = (module) => views.find((view) => module.startsWith(`${posix.dirname(view)}/`));
const stemOf = (module) => posix.parse(module).name;

for (const module of modules)
  for (const { path } of importsOf(module))
    if (viewOf(path) && viewOf(path) !== viewOf(module))
      throw new Error(`${module} imports ${path}, of another puzzle. Move what they share to widgets/.`);

/** A module and all that must run before it, in that order. */
function needs(module, seen = new Set()) {
  if (seen.has(module)) return [];
  seen.add(module);
  const first = importsOf(module).filter((it) => !isLater(it));
  return [...first.flatMap(({ path }) => needs(path, seen)), module];
}

const parts = modules.flatMap((module) => importsOf(module).filter(isLater)).map(({ path }) => path);
const entries = new Map([MAIN, ...views, ...parts].map((entry) => [entry, needs(entry)]));

/** The entries that a module is downloaded for. The page is there before a view, and a view before its parts. */
function usersOf(module) {
  const users = [...entries.keys()].filter((entry) => entries.get(entry).includes(module));
  if (users.includes(MAIN) || views.every((view) => users.includes(view))) return MAIN;
  return users.filter((entry) => views.includes(entry) || !users.includes(viewOf(entry))).join();
}

/** These have no state, and each script uses little of them, so each takes a copy of that little. */
const isCopied = (module) => module.startsWith("generated/");
const scriptOf = new Map(modules.filter((module) => !isCopied(module)).map((it) => [it, usersOf(it)]));

/** The modules that a script offers to the others. */
const offered = new Set([...views, ...parts]);
for (const [module, script] of scriptOf)
  for (const { path } of importsOf(module))
    if (!isCopied(path) && scriptOf.get(path) !== script) offered.add(path);

/** A view is asked for by its puzzle's name. Any other module has a number, which is shorter than its path. */
const idOf = (module) => (views.includes(module) ? module.split("/")[1] : `${modules.indexOf(module)}`);

/** Leaves out what is in other scripts, and writes the table of what this one offers. */
function boundaries(script, members) {
  const table = members.filter((module) => offered.has(module) && !module.endsWith(".css"));
  // A view's style sheet is named for its folder.
  const sheets = members.filter((it) => views.includes(it)).map((it) => `page/${idOf(it)}/${idOf(it)}.css`);
  const contents = [
    ...sheets.filter((sheet) => existsSync(join(web, sheet))).map((sheet) => `import "./${sheet}";`),
    ...members.filter((it) => offered.has(it) && it.endsWith(".css")).map((sheet) => `import "./${sheet}";`),
    ...table.map((module, at) => `import * as module${at} from "./${module}";`),
    `const table = {${table.map((module, at) => `"${idOf(module)}": module${at}`)}};`,
    script === MAIN ? "export default table;" : "offer(table);",
  ].join("\n");
  const setup = (bundler) => {
    bundler.onResolve({ filter: /^shared-modules$/ }, ({ path }) => ({ path, namespace: "table" }));
    bundler.onLoad({ filter: /./, namespace: "table" }, () => ({ contents, resolveDir: web }));
    bundler.onResolve({ filter: /./, namespace: "file" }, ({ path, importer, kind }) => {
      const known = inputs[relative(web, importer).replaceAll(sep, "/")]?.imports;
      const target = known?.find(({ original }) => original === path)?.path;
      if (kind === "dynamic-import") return { path: `later:${idOf(target)}`, external: true };
      if ((scriptOf.get(target) ?? script) !== script) return { path: idOf(target), external: true };
    });
  };
  return { name: "boundaries", setup };
}

function nameOf(script, members) {
  if (script === MAIN) return "page";
  if (views.includes(script)) return `view-${idOf(script)}`;
  return `part-${stemOf(members.includes(script) ? script : members[0])}`;
}

async function bundle(script) {
  const members = modules.filter((module) => scriptOf.get(module) === script);
  const { outputFiles } = await build({
    entryPoints: [script === MAIN ? MAIN : "shared-modules"],
    format: script === MAIN ? "iife" : "cjs",
    outdir: "unused",
    plugins: [boundaries(script, members)],
    supported: { "dynamic-import": true },
  });
  const text = (suffix) => outputFiles.find(({ path }) => path.endsWith(suffix))?.text ?? "";
  const code = text(".js").replaceAll('import("later:', 'document.loadPart("');
  const js = script === MAIN ? code : `document.currentScript.run=function(require,offer){${code}}`;
  return [script, { name: nameOf(script, members), js, css: text(".css") }];
}

/** The scripts that an entry needs besides the page's, each after those that it imports. */
function scriptsFor(entry) {
  const inOrder = new Set();
  const visit = (script, seen) => {
    if (!script || script === MAIN || seen.includes(script)) return;
    for (const module of modules.filter((it) => scriptOf.get(it) === script))
      for (const { path } of importsOf(module).filter((it) => !isLater(it)))
        visit(scriptOf.get(path), [...seen, script]);
    inOrder.add(script);
  };
  visit(scriptOf.get(entry), []);
  return [...inOrder];
}

const { [MAIN]: page, ...scripts } = Object.fromEntries(
  await Promise.all([...new Set(scriptOf.values())].map(bundle)),
);
const needed = Object.fromEntries([...views, ...parts].map((entry) => [idOf(entry), scriptsFor(entry)]));
process.stdout.write(JSON.stringify({ page, scripts, needed }));
