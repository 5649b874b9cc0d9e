/** One of the app's tabs. Its view is a script of its own, so that the first form does not wait for the others. */

import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { load } from "./scripts";
import type { Draft } from "./state/draft";
import { restoreWithFormat1 } from "./state/format1";
import { embedded } from "./state/host";
import type { Kind } from "./state/link";

/** What a puzzle's View.tsx exports. */
interface Exports {
  draft: Draft;
  View: FunctionComponent;
}

interface Loaded extends Exports {
  /** This browser tab was working on the puzzle before it loaded. */
  reloaded: boolean;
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
    const attempt = () => load<Exports>(this.kind).catch(() => undefined);
    let exports = await attempt();
    while (!exports) {
      await new Promise<void>((retry) => {
        this.retry.value = () => retry();
      });
      this.retry.value = undefined;
      exports = await attempt();
    }
    const { draft, View } = exports;
    this.loaded.value = { draft, View, reloaded: !embedded && (await restoreWithFormat1(draft)) };
    return this.loaded.value;
  }
}
