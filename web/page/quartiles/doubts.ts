/** The tiles of a picture or of pasted text that need checking, until the person has dealt with them. */

import { isNumber, isText, listOf, objectOf } from "../state/checks";
import { embedded } from "../state/host";
import { Stored } from "../state/storage";
import { draft } from "./draft";

interface Doubts {
  /** The board's id among the person's own, or empty for the last link. */
  id: string;
  tiles: string[];
  doubtful: number[];
  message: string;
}

const isDoubts = objectOf({ id: isText, tiles: listOf(isText), doubtful: listOf(isNumber), message: isText });
const stored = new Stored<Doubts[]>(
  "quartiles doubts",
  [],
  listOf(isDoubts),
  embedded ? "memory" : "localStorage",
);

/** Notes what is in doubt about the board that has just been started. */
export function doubt({ tiles, doubtful, message }: Omit<Doubts, "id">): void {
  const id = draft.ownId;
  const others = (all: Doubts[]) => all.filter((other) => other.id !== id && draft.own.find(other.id));
  stored.update((all) => [{ id, tiles, doubtful, message }, ...others(all)]);
}

/** What is still in doubt. An edit settles its own tile, and all of them if it leaves the board solved. */
export function doubtsAbout(tiles: string[], solved: boolean): { doubtful: number[]; message: string } {
  const read = stored.value.find(({ id }) => id === draft.ownId);
  const untouched = (at: number) => tiles[at] === read?.tiles[at];
  if (read && tiles.every((_, at) => untouched(at))) return read;
  const doubtful = read?.id && !solved ? read.doubtful.filter(untouched) : [];
  return { doubtful, message: doubtful.length ? "Check each tile marked ? against the game." : "" };
}
