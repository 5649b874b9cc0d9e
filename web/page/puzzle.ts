/** One of the app's tabs. Its view is a script of its own, so that the first form does not wait for the others. */

import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import sharedModules from "shared-modules";
import type { Draft } from "./state/draft";
import { restoreWithFormat1 } from "./state/format1";
import { embedded } from "./state/host";
import type { Kind } from "./state/link";

/** Filled in by the site's build: the address of each view's script. */
declare const VIEWS: Record<string, string>;

/** What a puzzle's View.tsx exports. */
interface Exports {
  draft: Draft;
  View: FunctionComponent;
}

interface Loaded extends Exports {
  /** This browser tab was working on the puzzle before it loaded. */
  reloaded: boolean;
}

/** A view's script only leaves this on its own element: a CommonJS module, to be run. */
type ViewScript = HTMLScriptElement & { run?: (require: (name: string) => unknown, module: object) => void };

async function runScript(src: string): Promise<Exports | undefined> {
  const script: ViewScript = Object.assign(document.createElement("script"), { src });
  await new Promise((over) => document.head.append(Object.assign(script, { onload: over, onerror: over })));
  script.remove();
  const module: { exports?: Exports } = {};
  script.run?.((name) => sharedModules[name], module);
  return module.exports;
}

export class Puzzle {
  readonly loaded = signal<Loaded | undefined>(undefined);
  /** Set while the script has failed to load. */
  readonly retry = signal<(() => void) | undefined>(undefined);
  private loading?: Promise<Loaded>;

  constructor(
    readonly kind: Kind,
    readonly title: string,
    readonly icon: string,
  ) {}

  /** The view, with its draft restored. After a failure, this waits for a retry that succeeds. */
  load(): Promise<Loaded> {
    this.retry.peek()?.();
    this.loading ??= this.loadOnce();
    return this.loading;
  }

  private async loadOnce(): Promise<Loaded> {
    const src = VIEWS[this.kind];
    let exports = await runScript(src);
    while (!exports) {
      await new Promise<void>((retry) => {
        this.retry.value = () => retry();
      });
      this.retry.value = undefined;
      // This replaces a bad copy in the browser's cache, or in the offline one.
      await fetch(src, { cache: "reload" })
        .then((response) => response.blob())
        .catch(() => {});
      exports = await runScript(src);
    }
    const { draft, View } = exports;
    this.loaded.value = { draft, View, reloaded: !embedded && (await restoreWithFormat1(draft)) };
    return this.loaded.value;
  }
}
