/** What each puzzle gives the page. */

import type { FunctionComponent } from "preact";
import type { Request } from "./solver/lane";
import type { Draft } from "./state/draft";
import { type Fields, type Spelling, toRequest } from "./state/link";
import { useStore } from "./state/store";
import { wordLists } from "./state/wordLists";

export interface Puzzle {
  name: string;
  title: string;
  spelling: Spelling;
  example: Fields;
  draft: Draft;
  View: FunctionComponent<ViewProps>;
}

export interface ViewProps {
  puzzle: Puzzle;
  fields: Fields;
}

/** The request that the fields spell, with the word list chosen for this puzzle unless a link names one. */
export function useRequest({ puzzle, fields }: ViewProps): Request {
  const word_list = useStore(wordLists).chosen[puzzle.name] || undefined;
  return { puzzle: puzzle.name, word_list, ...toRequest(fields, puzzle.spelling) };
}
