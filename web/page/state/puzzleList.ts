/** Puzzles saved on the device, latest first. Every browser tab writes to the same list. */

import { isText, listOf, mapOf, objectOf, optional } from "./checks";
import { loadFile, saveFile } from "./files";
import { type Fields, isLong } from "./link";
import { type Area, Stored } from "./storage";

/** `id` lasts for a puzzle's life, and `revision` changes with each save. */
export interface Version {
  id: string;
  revision: string;
}

/** Long fields are left out, and are in a file. */
export type Entry = Version & { fields?: Fields };

export const isFields = mapOf(isText);
export const ENTRY = { id: isText, revision: isText, fields: optional(isFields) };

export const uniqueName = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export async function loadFields({ id }: Entry): Promise<Fields | undefined> {
  const found = await loadFile(`puzzle ${id}`);
  return isFields(found) ? (found as Fields) : undefined;
}

export class PuzzleList extends Stored<Entry[]> {
  constructor(
    name: string,
    private readonly most: number,
    area?: Area,
  ) {
    super(name, [], listOf(objectOf(ENTRY)), area);
  }

  find(id: string): Entry | undefined {
    return this.value.find((entry) => entry.id === id);
  }

  /** Whether no browser tab has saved over this version. */
  isLatest({ id, revision }: Version): boolean {
    this.refresh();
    return this.find(id)?.revision === revision;
  }

  /** Saves over a version only if it is still the latest. Otherwise both puzzles stay. */
  save(fields: Fields, over?: Version): Version {
    const id = over && this.isLatest(over) ? over.id : uniqueName();
    if (isLong(fields)) saveFile(`puzzle ${id}`, fields);
    return this.list(id, fields);
  }

  /** Adds a puzzle only once its file is written, so that a reload meanwhile leaves no half of it. */
  async add(fields: Fields): Promise<Version> {
    const id = uniqueName();
    if (isLong(fields)) await saveFile(`puzzle ${id}`, fields);
    return this.list(id, fields);
  }

  remove(version: Version): void {
    if (this.isLatest(version)) this.change((entries) => entries.filter(({ id }) => id !== version.id));
  }

  private list(id: string, fields: Fields): Version {
    const version = { id, revision: uniqueName() };
    const entry = isLong(fields) ? version : { ...version, fields };
    this.change((entries) => [entry, ...entries.filter((other) => other.id !== id)].slice(0, this.most));
    return version;
  }

  /** Updates the list, and deletes the files that it no longer needs. */
  private change(change: (entries: Entry[]) => Entry[]): void {
    this.update((before) => {
      const after = change(before);
      const hasFile = (entries: Entry[], id: string) => entries.some((it) => it.id === id && !it.fields);
      for (const { id } of before)
        if (hasFile(before, id) && !hasFile(after, id)) saveFile(`puzzle ${id}`, undefined);
      return after;
    });
  }
}
