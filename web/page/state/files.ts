/** Contents too large for web storage, in IndexedDB: anything that can be cloned, such as text or bytes. */

import { createStore, del, get, keys, set, type UseStore } from "idb-keyval";
import { NAMESPACE, versionOf, warnNotSaved } from "./storage";

let database: UseStore | undefined;

/** What storage refused, which then lasts while the page is open. */
const unsaved = new Map<string, unknown>();

function files(): UseStore {
  database ??= createStore(NAMESPACE, "files");
  return database;
}

export async function loadFile(name: string): Promise<unknown> {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    const record = await get(name, files());
    return record?.version === versionOf(name) ? record.value : undefined;
  } catch {
    return undefined;
  }
}

export async function fileNames(): Promise<string[]> {
  try {
    return await keys<string>(files());
  } catch {
    return [];
  }
}

/** Saving `undefined` deletes the file. */
export async function saveFile(name: string, value: unknown): Promise<void> {
  try {
    await (value === undefined
      ? del(name, files())
      : set(name, { version: versionOf(name), value }, files()));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
    warnNotSaved();
  }
}
