/** How many pieces have been revealed, for each recent puzzle. */

import { isFlag, isNumber, listOf, objectOf } from "../../state/checks";
import { Stored } from "../../state/storage";
import { alike, type Sample, sampleOf } from "./likeness";

interface Taken {
  puzzle: Sample;
  revealed: number;
}

/** More than anyone has on the go, with room for a few states of each. */
const MOST_PUZZLES = 60;

const isTaken = objectOf({ puzzle: listOf(isNumber), revealed: isNumber });
const taken = new Stored<Taken[]>("jigsaw revealed", [], listOf(isTaken));

export const hintsOnly = new Stored("jigsaw hints", false, isFlag);

export function revealedIn(puzzle: Sample): number {
  return Math.max(0, ...taken.value.filter((it) => alike(it.puzzle, puzzle)).map((it) => it.revealed));
}

/** Hints are never taken back, so the browser tab that has gone furthest counts. */
export function revealUpTo(puzzle: Sample, revealed: number): void {
  taken.update((all) => {
    const others = all.filter((it) => it.revealed > revealed || String(it.puzzle) !== String(puzzle));
    return [{ puzzle, revealed }, ...others].slice(0, MOST_PUZZLES);
  });
}

/** Edits can add up to a text unlike the one that the hints were taken on, so they follow it. */
export function carryHints(before: string, after: string): void {
  if (!taken.value.length) return;
  const [revealed, puzzle] = [revealedIn(sampleOf(before)), sampleOf(after)];
  // One line is no puzzle yet, and the next puzzle to be typed may begin with the same.
  if (puzzle.length > 1 && revealed > revealedIn(puzzle)) revealUpTo(puzzle, revealed);
}
