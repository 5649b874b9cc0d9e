// Decides which of the page's scripts each module is in, so that a form waits only for its own code.
//
// An entry is main.tsx, a view, or a part: a module that is named in an `import()`. Modules that the same entries
// need make one script, so there is one copy of each, and of its state. Modules are named by their paths in web/.

import { posix } from "node:path";
import { build, job } from "./esbuild.mjs";

export const MAIN = "page/main.tsx";
export const { views } = job;

const { metafile } = await build({
  entryPoints: [MAIN, ...views],
  external: ["shared-modules"],
  outdir: "unused",
  metafile: true,
});
const modules = Object.keys(metafile.inputs).sort();

export const importsOf = (module) => metafile.inputs[module]?.imports.filter((it) => !it.external) ?? [];
export const isLater = ({ kind }) => kind === "dynamic-import";
const neededBy = (module) => importsOf(module).flatMap((it) => (isLater(it) ? [] : it.path));
const viewOf = (module) => views.find((view) => module.startsWith(`${posix.dirname(view)}/`));

for (const module of modules)
  for (const { path } of importsOf(module))
    if (viewOf(path) && viewOf(path) !== viewOf(module))
      throw new Error(`${module} imports ${path}, of another puzzle. Move what they share to widgets/.`);

/** Something and all that it leads to, each after those that it leads to. */
function reached(from, next, seen = new Set()) {
  if (seen.has(from)) return [];
  seen.add(from);
  return [...next(from).flatMap((it) => reached(it, next, seen)), from];
}

const parts = modules.flatMap((module) => importsOf(module).filter(isLater)).map(({ path }) => path);
/** The entries that are loaded by name. */
export const loadable = [...new Set([...views, ...parts])];
const needs = new Map([MAIN, ...loadable].map((entry) => [entry, reached(entry, neededBy)]));

/** The entries that a module is downloaded for. The page is there before a view, and a view before its parts. */
function usersOf(module) {
  const users = [...needs.keys()].filter((entry) => needs.get(entry).includes(module));
  if (users.includes(MAIN) || views.every((view) => users.includes(view))) return MAIN;
  return users.filter((entry) => views.includes(entry) || !users.includes(viewOf(entry))).join();
}

/** A script is known by its users. generated/ is in none: it has no state, so each copies the little it uses. */
export const scriptOf = new Map(
  modules.filter((module) => !module.startsWith("generated/")).map((module) => [module, usersOf(module)]),
);
export const scripts = [...new Set(scriptOf.values())];
export const membersOf = (script) => modules.filter((module) => scriptOf.get(module) === script);

/** The scripts that an entry needs besides the page's, each after those that it imports. */
export function scriptsFor(entry) {
  const imported = (script) =>
    membersOf(script).flatMap((it) => neededBy(it).map((to) => scriptOf.get(to) ?? MAIN));
  return reached(scriptOf.get(entry), imported).filter((script) => script !== MAIN);
}
