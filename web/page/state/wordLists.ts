/** The word lists that a person has brought, and which one each puzzle uses. */

import { loadFile, saveFile } from "./files";
import { isText, listOf, mapOf, objectOf, stored } from "./storage";

export interface WordList {
  name: string;
  bytes: ArrayBuffer;
}

export const wordLists = stored<{ names: string[]; chosen: Record<string, string> }>(
  "word lists",
  { names: [], chosen: {} },
  objectOf({ names: listOf(isText), chosen: mapOf(isText) }),
);

const opened = new Map<string, WordList>();

export async function openList(name: string): Promise<WordList | undefined> {
  if (!opened.has(name)) {
    const bytes = await loadFile(`list ${name}`);
    if (bytes instanceof ArrayBuffer && !opened.has(name)) opened.set(name, { name, bytes });
  }
  return opened.get(name);
}

export function chooseList(puzzle: string, name: string): void {
  wordLists.patch({ chosen: { ...wordLists.value.chosen, [puzzle]: name } });
}

export async function keepList(list: WordList): Promise<void> {
  opened.set(list.name, list);
  await saveFile(`list ${list.name}`, list.bytes);
  wordLists.patch({ names: [...new Set([...wordLists.value.names, list.name])] });
}

export function removeList(name: string): void {
  const { names, chosen } = wordLists.value;
  wordLists.set({
    names: names.filter((other) => other !== name),
    chosen: Object.fromEntries(Object.entries(chosen).filter(([, other]) => other !== name)),
  });
  opened.delete(name);
  saveFile(`list ${name}`, undefined);
}
