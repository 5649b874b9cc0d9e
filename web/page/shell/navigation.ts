/** Keeps the address, the tab and the drafts in step. */

import { effect, signal } from "@preact/signals";
import type { Puzzle } from "../puzzle";
import { PUZZLES } from "../puzzles";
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

const named = (name?: string) => PUZZLES.find(({ kind }) => kind === name);

const lastTab = new Stored("tab", "", isText, embedded ? "memory" : "localStorage");
export const tabs = PUZZLES.filter((puzzle) => !named(only) || puzzle === named(only));
export const current = signal(named(lastTab.value) ?? tabs[0]);

/** There is none until the tab's script has loaded. */
export const currentDraft = () => current.value.loaded.value?.draft;

let timer: ReturnType<typeof setTimeout> | undefined;
let written = -ADDRESS_MS;

function writeAddress(): void {
  clearTimeout(timer);
  written = performance.now();
  const draft = currentDraft();
  // Until there is a draft, the address may be the only copy of a link.
  if (draft)
    writeHistory(
      "replaceState",
      { ownId: draft.ownId },
      `#${toLink(draft.kind, draft.fields) ?? draft.kind}`,
    );
}

function writeAddressSoon(): void {
  clearTimeout(timer);
  timer = setTimeout(writeAddress, written + ADDRESS_MS - performance.now());
}

export function show(puzzle: Puzzle): void {
  if (puzzle === current.value) return;
  writeAddress();
  // A frame shares its host's history.
  writeHistory(embedded ? "replaceState" : "pushState", null, `#${puzzle.kind}`);
  current.value = puzzle;
  puzzle.load();
  writeAddress();
}

/** An address that we wrote for the person's own puzzle means that puzzle as it is now. */
function openIn(draft: Draft, fields: Fields, ownId: string): void {
  const own = draft.own.find(ownId);
  if (own && own.id !== draft.ownId) draft.open(own);
  else if (!own && !isEmpty(fields)) draft.visit(fields);
}

const warn = (text: string) => notify(`${text} Ask for it again.`, { lasting: true });

/** On a reload, a draft is newer than the address. */
async function readAddress(onReload = false): Promise<void> {
  const [{ hash }, { state }] = [location, history];
  const link = fromLink(hash);
  const puzzle = named(link.kind);
  if (puzzle) current.value = puzzle;
  const { draft, reloaded } = current.value.loaded.value ?? (await current.value.load());
  const known = filtered(link.fields, (name) => puzzle && draft.options.spelling[name]);
  if (puzzle && !(onReload && reloaded)) openIn(draft, tidy(known), state?.ownId);
  if (link.kind && (!puzzle || (isEmpty(known) && !isEmpty(link.fields))))
    warn("That link is damaged: it names no puzzle.");
  else if (STOPS_SHORT.test(hash)) warn("That link is cut off, so part of its puzzle may be missing.");
  writeAddressSoon();
}

/** Resolves once the first tab has its puzzle. */
export function startNavigation(): Promise<void> {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const arrived = readAddress(arrival?.type === "reload");
  onNewAddress(readAddress, writeAddressSoon);
  current.subscribe(({ kind }) => kind !== (lastTab.value || tabs[0].kind) && lastTab.set(kind));
  effect(() => void [currentDraft()?.fields, writeAddressSoon()]);
  return arrived;
}
