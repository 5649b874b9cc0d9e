/** What a player has ticked off and been hinted, for each recent board. */

import { isFlag, isNumber, isText, listOf, mapOf, objectOf } from "../state/checks";
import { Stored } from "../state/storage";
import { TILES } from "./board";

export interface Progress {
  /** The tiles in order from A to Z, so that a shuffle is the same board. */
  board: string;
  ticked: string[];
  /** How many hints have been taken on each quartile. */
  hints: Record<string, number>;
}

const MOST_BOARDS = 60;

const isProgress = objectOf({ board: isText, ticked: listOf(isText), hints: mapOf(isNumber) });
const boards = new Stored<Progress[]>("quartiles progress", [], listOf(isProgress));

export const hintsOnly = new Stored("quartiles hints", false, isFlag);

/** Whether two full boards differ in one tile at most, as when a typo has been mended. */
function nearlySame(board: string, other: string): boolean {
  const unmatched = board.split(" ");
  const tiles = other.split(" ");
  for (const tile of tiles) if (unmatched.includes(tile)) unmatched.splice(unmatched.indexOf(tile), 1);
  return tiles.length - unmatched.length >= TILES - 1 && board.split(" ").length === TILES;
}

export function useProgress(tiles: string[]): [Progress, (change: Partial<Progress>) => void] {
  const board = tiles.filter(Boolean).sort().join(" ");
  const known = boards.value.find((other) => other.board === board || nearlySame(board, other.board));
  const progress = { ticked: [], hints: {}, ...known, board };
  const change = (part: Partial<Progress>) => {
    boards.update((all) =>
      [{ ...progress, ...part }, ...all.filter((other) => other.board !== known?.board)].slice(
        0,
        MOST_BOARDS,
      ),
    );
  };
  return [progress, change];
}
