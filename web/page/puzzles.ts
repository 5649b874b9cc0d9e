/** The table of puzzles: one tab each, with its icon's path. */

import { Puzzle } from "./puzzle";

export const PUZZLES = [
  new Puzzle("quartiles", "Quartiles", "M3 5h8v6H3zM14 5h7v6h-7zM3 14h8v6H3zM14 14h7v6h-7z"),
  new Puzzle("rack", "Rack", "M5 3h14v14H5zM2 21h20M9 14l3-8 3 8m-5-2h4"),
  new Puzzle("board", "Board", "M3 3h18v18H3zM9 3v18M15 3v18M3 9h18M3 15h18"),
  new Puzzle("jumble", "Jumble", "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4m-3-3 3 3-3 3m0 4 3 3-3 3"),
  new Puzzle("jigsaw", "Jigsaw", "M3 7h5a3 3 0 1 1 4 0h5v5a3 3 0 1 1 0 4v5H3v-5a3 3 0 1 0 0-4z"),
];
