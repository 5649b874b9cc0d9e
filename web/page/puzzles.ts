/** The table of puzzles: one tab each. */

import { Puzzle } from "./puzzle";

export const PUZZLES = [
  new Puzzle("quartiles", "Quartiles"),
  new Puzzle("rack", "Rack"),
  new Puzzle("board", "Board"),
  new Puzzle("jumble", "Jumble"),
  new Puzzle("jigsaw", "Jigsaw"),
];
