/** Keeps the address, the tab and the drafts in step. */

import { effect, signal } from "@preact/signals";
import { PUZZLES, type Puzzle } from "../puzzles";
import { isText } from "../state/checks";
import { embedded, only } from "../state/host";
import { filtered, fromLink, isEmpty, tidy, toLink } from "../state/link";
import { notify } from "../state/notices";
import { Stored } from "../state/storage";

/** Safari allows 100 changes of address in 30 seconds. */
const ADDRESS_MS = 400;

const named = (name?: string) => PUZZLES.find(({ draft }) => draft.kind === name);

export const tabs = PUZZLES.filter((puzzle) => !named(only) || puzzle === named(only));
export const current = signal(tabs[0]);
const lastTab = new Stored("tab", "", isText, embedded ? "memory" : "localStorage");

let timer: ReturnType<typeof setTimeout> | undefined;
let written = -ADDRESS_MS;

export function currentLink(): string | null {
  return toLink(current.value.draft.kind, current.value.draft.fields);
}

function writeAddress(how: "pushState" | "replaceState" = "replaceState"): void {
  clearTimeout(timer);
  written = performance.now();
  try {
    history[how](null, "", `#${currentLink() ?? current.value.draft.kind}`);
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
  current.value = puzzle;
  // A frame shares its host's history.
  writeAddress(embedded ? "replaceState" : "pushState");
}

/** `ahead` is the puzzles whose drafts are newer than the address. */
function readAddress(ahead: Puzzle[] = []): void {
  const link = fromLink(location.hash);
  const puzzle = named(link.kind);
  const known = filtered(link.fields, (name) => puzzle?.draft.options.spelling[name]);
  if (puzzle) current.value = puzzle;
  if (puzzle && !isEmpty(tidy(known)) && !ahead.includes(puzzle)) puzzle.draft.visit(known);
  if (link.kind && (!puzzle || (isEmpty(known) && !isEmpty(link.fields)))) {
    notify("That link is damaged: it names no puzzle. Ask for it again.", { lasting: true });
  }
  writeAddressSoon();
}

/** `restored` is the puzzles that this browser tab was working on before it loaded. */
export function startNavigation(restored: Puzzle[]): void {
  current.value = named(lastTab.value) ?? tabs[0];
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  readAddress(arrival?.type === "reload" ? restored : []);
  addEventListener("popstate", () => readAddress());
  current.subscribe(
    ({ draft }) => draft.kind !== (lastTab.value || tabs[0].draft.kind) && lastTab.set(draft.kind),
  );
  effect(() => void [current.value.draft.fields, writeAddressSoon()]);
}
