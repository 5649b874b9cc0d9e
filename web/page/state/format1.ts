/**
 * Takes in the drafts of format 1. Its records are left as they are, since a browser tab on that release may
 * still be using them, and whatever such a tab adds is taken in at the next visit.
 */

import { isFlag, isNumber, isText, listOf, mapOf, objectOf } from "./checks";
import type { Draft } from "./draft";
import { loadFile } from "./files";
import { type Fields, isLong, tidy } from "./link";
import { notify } from "./notices";
import { type Area, Stored } from "./storage";

/** Long text is in a file, and stands here as that file's number. */
type OldFields = Record<string, string | number>;
type OldDraft = { fields: OldFields; borrowed: boolean; earlier: OldFields[] };

const isOldFields = mapOf((value) => isText(value) || isNumber(value));
const isOldDraft = objectOf({ fields: isOldFields, borrowed: isFlag, earlier: listOf(isOldFields) });

async function withLongText(kind: string, old: OldFields): Promise<Fields> {
  const fields: Record<string, string> = {};
  for (const [name, value] of Object.entries(old)) {
    const text = typeof value === "string" ? value : await loadFile(`${kind} draft ${value}`);
    if (typeof text === "string") fields[name] = text;
    else notify(`A large saved ${kind} could not be read. Open its file again.`);
  }
  return tidy(fields);
}

/** Says whether there was a record. */
async function takeIn(draft: Draft, area: Area): Promise<boolean> {
  const old = new Stored<OldDraft | null>(`${draft.kind} draft`, null, isOldDraft, area).value;
  if (!old) return false;
  const taken = new Stored<string[]>(`${draft.kind} taken from format 1`, [], listOf(isText));
  const puzzles = await Promise.all([old.fields, ...old.earlier].map((it) => withLongText(draft.kind, it)));
  const fresh = puzzles.filter((fields) => !taken.value.includes(markOf(fields)));
  const [current] = puzzles;
  const markTaken = (fields: Fields) => taken.update((marks) => [...new Set([...marks, markOf(fields)])]);
  async function add(fields: Fields) {
    const version = await draft.own.add(fields);
    markTaken(fields);
    return version;
  }

  for (const fields of [...fresh].reverse()) if (fields !== current) await add(fields);
  if (old.borrowed) draft.visit(current);
  else if (fresh.includes(current) || area === "sessionStorage") {
    const unset = Object.fromEntries((draft.options.settings ?? []).map((name) => [name, ""]));
    draft.chooseSettings({ ...unset, ...current });
    if (isLong(current) && fresh.includes(current)) await draft.open(await add(current));
    else draft.start(current);
  }
  if (fresh.includes(current)) markTaken(current);
  return true;
}

/** A short stand-in for a puzzle, which may be megabytes long: the 32-bit FNV-1a hash of its fields. */
function markOf(fields: Fields): string {
  const text = JSON.stringify(fields);
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash.toString(36);
}

/** `Draft.restore`, with format 1's puzzles. Says whether this browser tab had a puzzle before it loaded. */
export async function restoreWithFormat1(draft: Draft): Promise<boolean> {
  const reloaded = await draft.restore();
  // A browser tab that reloads goes on with its own puzzle, and leaves the device's record for a new visit.
  if (reloaded) return true;
  await takeIn(draft, "localStorage");
  return takeIn(draft, "sessionStorage");
}
