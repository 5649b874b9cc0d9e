/**
 * Loads the page's other scripts and their style sheets, as tools/site/split-page.mjs made them. They are classic
 * scripts, because a browser remembers a module's failed download until a reload, and runs no module from file://.
 */

import shared from "shared-modules";

/** Filled in by the site's build: the files that each view or part needs, in the order in which they run. */
declare const FILES: Record<string, string[]>;

/** A script only leaves this on its own element. It takes what it imports from the table, and adds its exports. */
type Script = HTMLElement & { run?: (shared: object) => void };

const downloads = new Map<string, Promise<Script>>();
const failed = new Set<string>();

async function download(file: string): Promise<Script> {
  const url = `assets/${file}`;
  // This replaces a bad copy in the browser's cache, or in the offline one.
  if (failed.has(file))
    await fetch(url, { cache: "reload" })
      .then((response) => response.blob())
      .catch(() => {});
  const isSheet = file.endsWith(".css");
  const element: Script = isSheet
    ? Object.assign(document.createElement("link"), { rel: "stylesheet", href: url })
    : Object.assign(document.createElement("script"), { src: url });
  const { type } = await new Promise<Event>((over) =>
    document.head.append(Object.assign(element, { onload: over, onerror: over })),
  );
  if (isSheet ? type === "load" : element.run) return element;
  element.remove();
  downloads.delete(file);
  failed.add(file);
  throw new Error(`${file} did not download`);
}

function downloadOnce(file: string): Promise<Script> {
  if (!downloads.has(file)) downloads.set(file, download(file));
  return downloads.get(file) as Promise<Script>;
}

/** What a view or a part exports. After a failure it can be asked for again. */
export async function load<Exports>(id: string): Promise<Exports> {
  for (const script of await Promise.all(FILES[id].map(downloadOnce))) {
    script.run?.(shared);
    script.run = undefined;
  }
  return shared[id] as Exports;
}

export function downloadAll(): void {
  for (const file of Object.values(FILES).flat()) downloadOnce(file).catch(() => {});
}

// The build turns each `import()` into a call of this.
Object.assign(document, { loadPart: load });
