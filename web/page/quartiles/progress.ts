/** What a player has ticked off and been hinted, for each recent board. */

import { isFlag, isNumber, isText, listOf, mapOf, objectOf } from "../state/checks";
import { Stored } from "../state/storage";

export interface Progress {
  ticked: string[];
  /** How many hints have been taken on each quartile. */
  hints: Record<string, number>;
}

/** `board` is the tiles, from A to Z, with spaces between. */
type Saved = Progress & { board: string };

const MOST_BOARDS = 60;
/** Two days' boards have a few common tiles alike, such as "ing" and "re", but not this many and most of them. */
const TELLING_TILES = 6;

const isSaved = objectOf({ board: isText, ticked: listOf(isText), hints: mapOf(isNumber) });
const boards = new Stored<Saved[]>("quartiles progress", [], listOf(isSaved));

export const hintsOnly = new Stored("quartiles hints", false, isFlag);
export const shortestWay = new Stored("quartiles shortest way", false, isFlag);

function countShared(tiles: string[], others: string[]): number {
  const left = [...others];
  for (const tile of tiles) if (left.includes(tile)) left.splice(left.indexOf(tile), 1);
  return others.length - left.length;
}

/** The records of the same day's board, though tiles have been shuffled, filled in, emptied or mended since. */
function recordsOf(tiles: string[], all: Saved[]): Saved[] {
  const compared = all.map((record) => {
    const saved = record.board.split(" ");
    return { record, size: saved.length, shared: countShared(tiles, saved) };
  });
  const sure = compared.filter(
    ({ size, shared }) =>
      shared === size || (shared >= TELLING_TILES && 2 * shared > Math.min(size, tiles.length)),
  );
  // A few tiles say little, so they may differ only in the board that the player last worked on.
  const found = sure.length ? sure : compared.slice(0, 1).filter(({ size, shared }) => 2 * shared > size);
  return found.map(({ record }) => record);
}

function merged(records: Saved[]): Progress {
  const hints = records.flatMap((record) => Object.entries(record.hints)).sort((a, b) => a[1] - b[1]);
  return { ticked: [...new Set(records.flatMap(({ ticked }) => ticked))], hints: Object.fromEntries(hints) };
}

export const progressOn = (tiles: string[]) => merged(recordsOf(tiles.filter(Boolean), boards.value));

export function changeProgress(tiles: string[], change: (progress: Progress) => Partial<Progress>): void {
  const filled = tiles.filter(Boolean).sort();
  boards.update((all) => {
    const records = recordsOf(filled, all);
    const fuller = records.find(({ board }) => board.split(" ").length > filled.length);
    const before = merged(records);
    const after = { ...before, ...change(before), board: fuller?.board ?? filled.join(" ") };
    return [after, ...all.filter((other) => !records.includes(other))].slice(0, MOST_BOARDS);
  });
}

export function tick(tiles: string[], words: string[]): void {
  changeProgress(tiles, ({ ticked }) => ({ ticked: [...new Set([...ticked, ...words])] }));
}

export function untick(tiles: string[], word: string): void {
  changeProgress(tiles, ({ ticked }) => ({ ticked: ticked.filter((other) => other !== word) }));
}
