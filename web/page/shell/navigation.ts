/** Keeps the address, the tab and the drafts in step. */

import type { Puzzle } from "../puzzle";
import { PUZZLES } from "../puzzles";
import { embedded, only } from "../state/host";
import { fromLink, isEmpty, tidy, toLink } from "../state/link";
import { notify } from "../state/notices";
import { isText, load, save } from "../state/storage";
import { Store } from "../state/store";

/** Safari allows 100 changes of address in 30 seconds. */
const ADDRESS_MS = 400;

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
    history[how](null, "", `#${currentLink() ?? current.value.name}`);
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

/** `ahead` is the puzzles whose drafts are newer than the address. */
function readAddress(ahead: Puzzle[] = []): void {
  const link = fromLink(location.hash);
  const puzzle = named(link.puzzle);
  const known = Object.entries(link.fields).filter(([name]) =>
    Object.keys(puzzle?.spelling ?? {}).includes(name),
  );
  const fields = tidy(Object.fromEntries(known));
  if (puzzle) current.set(puzzle);
  if (puzzle && !isEmpty(fields) && !ahead.includes(puzzle)) puzzle.draft.replace(fields, true);
  if (link.puzzle && (!puzzle || (!known.length && !isEmpty(link.fields)))) {
    notify("That link is damaged: it names no puzzle. Ask for it again.", { lasting: true });
  }
  writeAddressSoon();
}

/** `restored` is the puzzles that this browser tab was working on before it loaded. */
export function startNavigation(restored: Puzzle[]): void {
  if (!embedded) {
    current.set(named(load("tab", isText)) ?? tabs[0]);
    current.watch(({ name }) => name !== load("tab", isText) && save("tab", name));
  }
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  readAddress(arrival?.type === "reload" ? restored : []);
  addEventListener("popstate", () => readAddress());
  for (const { draft } of PUZZLES) draft.watch(writeAddressSoon);
}
