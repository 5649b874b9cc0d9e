/** The table of puzzles: one tab each. */

import { jigsaw } from "./jigsaw/View";
import { jumble } from "./jumble/View";
import type { Puzzle } from "./puzzle";
import { quartiles } from "./quartiles/View";
import { rack } from "./rack/View";

export const PUZZLES: Puzzle[] = [quartiles, rack, jumble, jigsaw];
