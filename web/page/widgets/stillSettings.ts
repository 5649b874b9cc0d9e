/** On a phone the settings lie under the answer. While they are in use, they stay put as it changes height. */

import { useLayoutEffect, useRef } from "preact/hooks";

let lastUsed: Node | null = null;

for (const type of ["pointerdown", "focusin"]) {
  addEventListener(type, ({ target }) => {
    lastUsed = target as Node;
  });
}

export function letSettingsMove(): void {
  lastUsed = null;
}

/** Gives the ref for the settings' element. Chromium does this by itself only if no answer is on the screen. */
export function useStillSettings() {
  const settings = useRef<HTMLElement>(null);
  const topNow = () => settings.current?.getBoundingClientRect().top ?? 0;
  // This runs before the page changes, and the effect just after.
  const before = lastUsed instanceof Node && settings.current?.contains(lastUsed) ? topNow() : Infinity;
  useLayoutEffect(() => {
    if (before < innerHeight) scrollBy(0, topNow() - before);
  });
  return settings;
}
