/** The table of puzzles: one tab each. */

import type { FunctionComponent } from "preact";
import * as jigsaw from "./jigsaw/View";
import * as jumble from "./jumble/View";
import * as quartiles from "./quartiles/View";
import * as rack from "./rack/View";
import type { Draft } from "./state/draft";

export interface Puzzle {
  title: string;
  draft: Draft;
  View: FunctionComponent;
}

export const PUZZLES: Puzzle[] = [
  { title: "Quartiles", draft: quartiles.draft, View: quartiles.View },
  { title: "Rack", draft: rack.draft, View: rack.View },
  { title: "Jumble", draft: jumble.draft, View: jumble.View },
  { title: "Jigsaw", draft: jigsaw.draft, View: jigsaw.View },
];
