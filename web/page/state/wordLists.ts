/** The word lists that a person has brought, and which one each puzzle uses. */

import type { Attachment } from "../../protocol";
import { isText, listOf, mapOf, objectOf } from "./checks";
import { loadFile, saveFile } from "./files";
import { uniqueName } from "./puzzleList";
import { askForLastingStorage, Stored } from "./storage";

export const wordLists = new Stored<{ names: string[]; chosen: Record<string, string> }>(
  "word lists",
  { names: [], chosen: {} },
  objectOf({ names: listOf(isText), chosen: mapOf(isText) }),
);

const revisions = new Stored<Record<string, string>>("word list revisions", {}, mapOf(isText));

/** Changes whenever any browser tab loads or removes a list of this name. */
export const revisionOf = (name?: string | null) => (name ? revisions.value[name] : undefined);

const opened = new Map<string, { revision?: string; list: Attachment }>();

/** The same object for as long as the list is unchanged, so that it goes to the worker only once. */
export async function openList(name: string): Promise<Attachment | undefined> {
  const revision = revisionOf(name);
  const known = opened.get(name);
  if (known && known.revision === revision) return known.list;
  const bytes = await loadFile(`list ${name}`);
  if (!(bytes instanceof ArrayBuffer)) return undefined;
  if (opened.get(name) === known) opened.set(name, { revision, list: { name, bytes } });
  return openList(name);
}

export function chooseList(kind: string, name: string): void {
  wordLists.update(({ names, chosen }) => ({ names, chosen: { ...chosen, [kind]: name } }));
}

export async function saveList(list: Attachment): Promise<void> {
  const revision = uniqueName();
  askForLastingStorage();
  await saveFile(`list ${list.name}`, list.bytes);
  opened.set(list.name, { revision, list });
  revisions.update((all) => ({ ...all, [list.name]: revision }));
  wordLists.update(({ names, chosen }) => ({ names: [...new Set([...names, list.name])], chosen }));
}

/** Gives a function that brings the list back, for the puzzles that used it. */
export async function removeList(name: string): Promise<() => Promise<void>> {
  const list = await openList(name);
  const users = Object.entries(wordLists.value.chosen).filter(([, other]) => other === name);
  wordLists.update(({ names, chosen }) => ({
    names: names.filter((other) => other !== name),
    chosen: Object.fromEntries(Object.entries(chosen).filter(([, other]) => other !== name)),
  }));
  opened.delete(name);
  await saveFile(`list ${name}`, undefined);
  revisions.update((all) => ({ ...all, [name]: uniqueName() }));
  return async () => {
    if (!list) return;
    await saveList(list);
    for (const [kind] of users) chooseList(kind, name);
  };
}
