/** Contents too large for web storage, kept in IndexedDB as `{version, value}`. */

import { createStore, del, get, keys, set, type UseStore } from "idb-keyval";
import { NAMESPACE, VERSION, warnNotKept } from "./storage";

let database: UseStore | undefined;

function files(): UseStore {
  database ??= createStore(NAMESPACE, "files");
  return database;
}

export async function loadFile(name: string): Promise<unknown> {
  try {
    const record = await get(name, files());
    return record?.version === VERSION ? record.value : undefined;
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
export async function saveFile(name: string, value: string | ArrayBuffer | undefined): Promise<void> {
  try {
    await (value === undefined ? del(name, files()) : set(name, { version: VERSION, value }, files()));
  } catch {
    warnNotKept();
  }
}
