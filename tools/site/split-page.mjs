// Bundles each of the page's scripts, with its styles, to standard output as JSON. web/page/scripts.ts runs them.
//
// Scripts pass values through one table. Each is bundled as a module, whose imports are then rewritten as reads of
// that table. A value is read once, so a variable that is assigned again cannot be shared.

import { existsSync, readFileSync } from "node:fs";
import { join, posix, relative, sep } from "node:path";
import { build, web } from "./esbuild.mjs";
import {
  importsOf,
  isLater,
  loadable,
  MAIN,
  membersOf,
  scriptOf,
  scripts,
  scriptsFor,
  views,
} from "./page-graph.mjs";

/** As esbuild writes one: `import{name as local,other}from"module";`, or `import"module";`. */
const IMPORT = /import(?:\{([^}]*)\}from)?"shared:([^"]+)";/g;
const bindings = (list = "") =>
  list
    .split(",")
    .filter(Boolean)
    .map((it) => it.split(" as "));

/** An entry's key in the table: a view's is its puzzle's name. */
const keyOf = (entry) => (views.includes(entry) ? entry.split("/")[1] : `part${loadable.indexOf(entry)}`);

/** The module that makes a script's entries in the table, and names the style sheets that nothing in it imports. */
function tableModule(script, shared) {
  const members = membersOf(script);
  const entries = members.filter((module) => loadable.includes(module));
  const values = shared
    .map((value, key) => [...value.split("#"), key])
    .filter(([it]) => members.includes(it));
  const ownSheet = views.includes(script) ? [`page/${keyOf(script)}/${keyOf(script)}.css`] : [];
  const sheets = [...ownSheet, ...members].filter((it) => it.endsWith(".css") && existsSync(join(web, it)));
  const table = [...entries.map(keyOf), ...values.map(([, , key]) => `${key}: value${key}`)];
  return [
    ...sheets.map((sheet) => `import "./${sheet}";`),
    ...entries.map((entry) => `import * as ${keyOf(entry)} from "./${entry}";`),
    ...values.map(([module, name, key]) => `import { ${name} as value${key} } from "./${module}";`),
    script === MAIN ? `export default {${table}};` : `Object.assign(SHARED, {${table}});`,
  ].join("\n");
}

/** Bundles one script, leaving out the modules of the others. */
async function bundle(script, table) {
  const setup = (bundler) => {
    bundler.onResolve({ filter: /^shared-modules$/ }, ({ path }) => ({ path, namespace: "table" }));
    bundler.onLoad({ filter: /./, namespace: "table" }, () => ({ contents: table, resolveDir: web }));
    bundler.onResolve({ filter: /./, namespace: "file" }, (wanted) => {
      const known = importsOf(relative(web, wanted.importer).replaceAll(sep, "/"));
      const target = known.find(({ original }) => original === wanted.path)?.path;
      if (isLater(wanted)) return { path: `later:${keyOf(target)}`, external: true };
      if ((scriptOf.get(target) ?? script) !== script) return { path: `shared:${target}`, external: true };
    });
  };
  const { outputFiles } = await build({
    entryPoints: [script === MAIN ? MAIN : "shared-modules"],
    format: script === MAIN ? "iife" : "esm",
    outdir: "unused",
    plugins: [{ name: "boundaries", setup }],
    supported: { "dynamic-import": true },
  });
  const text = (suffix) => outputFiles.find(({ path }) => path.endsWith(suffix))?.text ?? "";
  return { js: text(".js").replaceAll('import("later:', 'document.loadPart("'), css: text(".css") };
}

/** Each `module#name` that a script could import from another. Its place in the list is its key. */
async function sharedValues() {
  const whole = (script) =>
    membersOf(script).map((it, at) => (it.endsWith(".css") ? "" : `export * as all${at} from "./${it}";`));
  const made = await Promise.all(
    scripts.filter((it) => it !== MAIN).map((it) => bundle(it, whole(it).join(""))),
  );
  const imports = made.flatMap(({ js }) => [...js.matchAll(IMPORT)]);
  return [
    ...new Set(imports.flatMap(([, list, from]) => bindings(list).map(([name]) => `${from}#${name}`))),
  ].sort();
}

function asClassicScript(code, shared) {
  const reads = [];
  const body = code.replace(IMPORT, (_, list, module) => {
    for (const [name, local = name] of bindings(list))
      reads.push(`${shared.indexOf(`${module}#${name}`)}:${local}`);
    return "";
  });
  if (body.includes('"shared:')) throw new Error(`Import by name from ${/"shared:(.*?)"/.exec(body)[1]}.`);
  return `document.currentScript.run=SHARED=>{"use strict";const{${reads}}=SHARED;${body}}`;
}

function nameOf(script) {
  if (views.includes(script)) return `view-${keyOf(script)}`;
  return `part-${posix.parse(loadable.includes(script) ? script : membersOf(script)[0]).name}`;
}

const shared = await sharedValues();
for (const [module, name] of shared.map((value) => value.split("#")))
  if (new RegExp(`export let ${name}\\b`).test(readFileSync(join(web, module), "utf8")))
    throw new Error(`Another script would not see ${name}, of ${module}, change. Make it a signal.`);

const output = { scripts: {}, needed: Object.fromEntries(loadable.map((it) => [keyOf(it), scriptsFor(it)])) };
for (const script of scripts) {
  const { js, css } = await bundle(script, tableModule(script, shared));
  if (script === MAIN) output.page = { js, css };
  else output.scripts[script] = { name: nameOf(script), js: asClassicScript(js, shared), css };
}
process.stdout.write(JSON.stringify(output));
