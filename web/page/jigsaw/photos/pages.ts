/** An album's photographs as the screens need them: each with its letter and its problems. */

import type { JigsawPhotoProblem as Problem } from "../../../generated/requests";
import type { Assembly } from "./solving";
import type { Photograph } from "./store";

export interface Page {
  id: string;
  letter: string;
  /** Null if it is no longer on the device. */
  photograph: Photograph | null;
  problems: Problem[];
}

/** As Python names them, and a spreadsheet its columns. A photograph is shown before Python has named it. */
export const letterOf = (position: number): string =>
  (position >= 26 ? letterOf(Math.floor(position / 26) - 1) : "") + String.fromCharCode(65 + (position % 26));

export function pageOf(
  id: string,
  position: number,
  photograph: Photograph | null,
  assembly?: Assembly,
): Page {
  // Which pieces are repeats depends on the other photographs, which may have changed since this was read.
  const own = photograph?.problems.filter(({ kind }) => kind !== "repeated") ?? [];
  const problems = [...own, ...(assembly?.pictures[position]?.problems ?? [])];
  return { id, letter: letterOf(position), photograph, problems };
}
