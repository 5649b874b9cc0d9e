/** Hints only: the best move's place, then its length, then the word. */

import type { BoardPlay } from "../../generated/requests";
import { isFlag, isNumber, mapOf } from "../state/checks";
import { Stored } from "../state/storage";
import { placeOf } from "./Moves";

export const hintsOnly = new Stored("board hints", false, isFlag);

/** A hint is wanted only until the move is played, in each of a few games. */
const MOST_KEPT = 20;

/** How many hints were taken, by the move, so that mending a far square or reordering the rack keeps them. */
const taken = new Stored<Record<string, number>>("board hints taken", {}, mapOf(isNumber));

const keyOf = (move: BoardPlay) => `${move.word} ${placeOf(move)}`;

/** What may be shown of the move, or nothing if all of it may. */
export function hintFor(move: BoardPlay) {
  const count = taken.value[keyOf(move)] ?? 0;
  const squares = Array.from({ length: move.length }, (_, at) =>
    move.direction === "down" ? [move.row + at, move.column] : [move.row, move.column + at],
  );
  const steps = [
    { text: "There is a move.", action: "Show where", squares: [] },
    { text: `It starts at ${placeOf(move)}.`, action: "Show length", squares: squares.slice(0, 1) },
    { text: `It has ${move.length} letters, ${move.direction}.`, action: "Show word", squares },
  ];
  const next = () =>
    taken.update((all) => {
      const others = Object.entries(all).filter(([key]) => key !== keyOf(move));
      return Object.fromEntries([...others, [keyOf(move), count + 1]].slice(-MOST_KEPT));
    });
  return count < steps.length ? { ...steps[count], next } : undefined;
}
