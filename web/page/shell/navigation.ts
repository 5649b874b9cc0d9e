/** Keeps the address, the tab and the drafts in step. */

import type { Puzzle } from "../puzzle";
import { PUZZLES } from "../puzzles";
import { fromLink, isEmpty, toLink } from "../state/link";
import { notify } from "../state/notices";
import { isText, load, save } from "../state/storage";
import { Store } from "../state/store";
import { embedded, only } from "./host";

/** Safari allows 100 changes of address in 30 seconds. */
const ADDRESS_MS = 400;

/** Marks history entries that the page wrote, as against links that were opened. */
const OURS = "pysolvers";

const named = (name?: string) => PUZZLES.find((puzzle) => puzzle.name === name);

export const tabs = PUZZLES.filter((puzzle) => !named(only) || puzzle.name === only);
export const current = new Store<Puzzle>(tabs[0]);

let timer: ReturnType<typeof setTimeout> | undefined;
let written = -ADDRESS_MS;

export function currentLink(): string | null {
  return toLink(current.value.name, current.value.draft.value.fields);
}

function writeAddress(how: "pushState" | "replaceState" = "replaceState"): void {
  clearTimeout(timer);
  written = performance.now();
  try {
    history[how](OURS, "", `#${currentLink() ?? current.value.name}`);
  } catch {
    // Past the browser's limit, or in a sandbox. The draft is kept all the same.
  }
}

function writeAddressSoon(): void {
  clearTimeout(timer);
  timer = setTimeout(writeAddress, written + ADDRESS_MS - performance.now());
}

export function show(puzzle: Puzzle): void {
  if (puzzle === current.value) return;
  writeAddress();
  current.set(puzzle);
  // A frame shares its host's history.
  writeAddress(embedded ? "replaceState" : "pushState");
}

function readAddress(withFields = true): void {
  const link = fromLink(location.hash);
  const puzzle = named(link.puzzle);
  if (!puzzle && link.puzzle) {
    notify("That link names no puzzle. It may have been cut short: ask for it again.", { lasting: true });
  } else if (puzzle) {
    current.set(puzzle);
    const known = Object.entries(link.fields).filter(([name]) => Object.keys(puzzle.spelling).includes(name));
    if (known.length && withFields) puzzle.draft.replace(Object.fromEntries(known), true);
    else if (!known.length && !isEmpty(link.fields)) {
      notify("That link is damaged: it holds no puzzle. Ask for it again.", { lasting: true });
    }
  }
  writeAddressSoon();
}

export function startNavigation(): void {
  if (!embedded) {
    current.set(named(load("tab", isText)) ?? tabs[0]);
    current.watch(({ name }) => name !== load("tab", isText) && save("tab", name));
  }
  // After a reload, the draft may be a few keys newer than the address.
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const reloaded = history.state === OURS && arrival?.type === "reload";
  readAddress(!reloaded || isEmpty(named(fromLink(location.hash).puzzle)?.draft.value.fields ?? {}));
  addEventListener("popstate", () => readAddress());
  for (const { draft } of PUZZLES) draft.watch(writeAddressSoon);
}
