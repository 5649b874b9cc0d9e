/** The browser's history. An open sheet has an entry of its own, so that Back closes it and goes no further. */

import { embedded } from "./host";

const sheets = new Set<() => void>();

/** The address of the entry under the sheets' one, for as long as there is such an entry. */
let underSheets: string | undefined;

export function writeHistory(how: "pushState" | "replaceState", state: unknown, address: string): boolean {
  try {
    history[how](state, "", address);
    return true;
  } catch {
    // Past the browser's limit, or in a sandbox. Drafts are saved all the same.
    return false;
  }
}

/** Calls `close` on Back. Gives a function to call once the sheet has closed, by whatever means. */
export function closeOnBack(close: () => void): () => void {
  // A frame shares its host's history.
  if (!embedded && !underSheets && writeHistory("pushState", history.state, location.href))
    underSheets = location.href;
  sheets.add(close);
  return () => {
    // One sheet may be giving way to another, which then takes over the entry.
    if (sheets.delete(close)) queueMicrotask(() => underSheets && !sheets.size && history.back());
  };
}

/** `moved` is for a link, Back and Forward. `stayed` is for a Back that only left a sheet. */
export function onNewAddress(moved: () => void, stayed: () => void): void {
  addEventListener("popstate", () => {
    const leftSheet = location.href === underSheets;
    underSheets = undefined;
    for (const close of sheets) close();
    sheets.clear();
    if (leftSheet) stayed();
    else moved();
  });
}
