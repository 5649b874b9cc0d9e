/** What a player has ticked off and been hinted, for each recent board. */

import { isFlag, isNumber, isText, listOf, mapOf, objectOf, stored } from "../state/storage";
import { useStore } from "../state/store";

export interface Progress {
  /** The tiles in order from A to Z, so that a shuffle is the same board. */
  board: string;
  ticked: string[];
  /** How many hints have been taken on each quartile. */
  hints: Record<string, number>;
}

const MOST_BOARDS = 60;

const isProgress = objectOf({ board: isText, ticked: listOf(isText), hints: mapOf(isNumber) });
const boards = stored<Progress[]>("quartiles progress", [], listOf(isProgress));

export const hintsOnly = stored("quartiles hints", false, isFlag);

export function useProgress(tiles: string[]): [Progress, (change: Partial<Progress>) => void] {
  const board = tiles.filter(Boolean).sort().join(" ");
  const progress = useStore(boards).find((other) => other.board === board) ?? {
    board,
    ticked: [],
    hints: {},
  };
  const change = (part: Partial<Progress>) => {
    const others = boards.value.filter((other) => other.board !== board);
    boards.set([{ ...progress, ...part }, ...others].slice(0, MOST_BOARDS));
  };
  return [progress, change];
}
