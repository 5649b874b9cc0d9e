/** Keeps the address, the tab and the drafts in step. */

import { effect, signal } from "@preact/signals";
import { PUZZLES, type Puzzle } from "../puzzles";
import { isText } from "../state/checks";
import type { Draft } from "../state/draft";
import { onNewAddress, writeHistory } from "../state/history";
import { embedded, only } from "../state/host";
import { type Fields, filtered, fromLink, isEmpty, tidy, toLink } from "../state/link";
import { notify } from "../state/notices";
import { Stored } from "../state/storage";

/** Safari allows 100 changes of address in 30 seconds. */
const ADDRESS_MS = 400;

/** It ends inside a field's name, or inside an escaped character. */
const STOPS_SHORT = /&\w+$|%[\dA-F]?$/;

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
  const { kind, ownId } = current.value.draft;
  writeHistory(how, { ownId }, `#${currentLink() ?? kind}`);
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

/** An address that we wrote for the person's own puzzle means that puzzle as it is now. */
function openFromAddress(draft: Draft, fields: Fields): void {
  const own = draft.own.find(history.state?.ownId);
  if (own && own.id !== draft.ownId) draft.open(own);
  else if (!own && !isEmpty(fields)) draft.visit(fields);
}

/** `ahead` is the puzzles whose drafts are newer than the address. */
function readAddress(ahead: Puzzle[] = []): void {
  const link = fromLink(location.hash);
  const puzzle = named(link.kind);
  const known = filtered(link.fields, (name) => puzzle?.draft.options.spelling[name]);
  if (puzzle) current.value = puzzle;
  if (puzzle && !ahead.includes(puzzle)) openFromAddress(puzzle.draft, tidy(known));
  if (link.kind && (!puzzle || (isEmpty(known) && !isEmpty(link.fields)))) {
    notify("That link is damaged: it names no puzzle. Ask for it again.", { lasting: true });
  } else if (STOPS_SHORT.test(location.hash)) {
    notify("That link is cut off, so part of its puzzle may be missing. Ask for it again.", {
      lasting: true,
    });
  }
  writeAddressSoon();
}

/** `restored` is the puzzles that this browser tab was working on before it loaded. */
export function startNavigation(restored: Puzzle[]): void {
  current.value = named(lastTab.value) ?? tabs[0];
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  readAddress(arrival?.type === "reload" ? restored : []);
  onNewAddress(readAddress, writeAddressSoon);
  current.subscribe(
    ({ draft }) => draft.kind !== (lastTab.value || tabs[0].draft.kind) && lastTab.set(draft.kind),
  );
  effect(() => void [current.value.draft.fields, writeAddressSoon()]);
}
