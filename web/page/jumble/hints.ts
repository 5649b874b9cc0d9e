/** Hints only: how much of each word and phrase has been asked for. */

import { isFlag, isNumber, isText, listOf, objectOf } from "../state/checks";
import { embedded } from "../state/host";
import { Stored } from "../state/storage";

/** A week's words and phrases. */
const MOST_KEPT = 50;

export const hintsOnly = new Stored("jumble hints", false, isFlag);

/** `about` is a scrambled word, or a phrase and a full stop. */
const taken = new Stored<{ about: string; count: number }[]>(
  "jumble hints taken",
  [],
  listOf(objectOf({ about: isText, count: isNumber })),
  embedded ? "memory" : "localStorage",
);

export const hintsOn = (about: string) => taken.value.find((each) => each.about === about)?.count ?? 0;

export function takeHint(about: string): void {
  const count = hintsOn(about) + 1;
  taken.update((all) =>
    [{ about, count }, ...all.filter((each) => each.about !== about)].slice(0, MOST_KEPT),
  );
}
