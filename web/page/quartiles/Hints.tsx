/** The quartiles, given away a little at a time. */

import type { QuartilesFound, QuartilesWord } from "../../generated/requests";
import { MARKS, quartilesOf } from "./board";
import { changeProgress, type Progress } from "./progress";

/** What each tap gives, and how many tiles are known before it. */
const STEPS = [
  { gives: "First tile", known: 0 },
  { gives: "Length", known: 1 },
  { gives: "Next tile", known: 1 },
  { gives: "The word", known: 2 },
];

const stepOf = ({ word }: QuartilesWord, { hints }: Progress) => STEPS[Number(hints[word]) || 0];

export function hintedTiles(quartile: QuartilesWord, progress: Progress): number[] {
  return quartile.tiles.slice(0, stepOf(quartile, progress)?.known);
}

export function Hints({ solved, progress }: { solved: QuartilesFound; progress: Progress }) {
  return (
    <>
      <ul class="words hints">
        {quartilesOf(solved).map((quartile, place) => {
          const { word } = quartile;
          const step = stepOf(quartile, progress);
          const taken = step ? STEPS.indexOf(step) : STEPS.length;
          const known = hintedTiles(quartile, progress).map((at) => solved.tiles[at]);
          return (
            <li key={place} data-quartile={place} data-word={step ? undefined : word}>
              <i aria-hidden="true">{MARKS[place]}</i>
              <span class="word" aria-live="polite">
                <b>{taken ? known.join("•") + (step ? "…" : "") : `Quartile ${place + 1}`}</b>
                {taken > 1 && <small>{word.length} letters</small>}
              </span>
              <button
                type="button"
                disabled={!step}
                onClick={() =>
                  changeProgress(solved.tiles, ({ hints }) => ({ hints: { ...hints, [word]: taken + 1 } }))
                }
              >
                {step?.gives ?? "Shown"}
              </button>
            </li>
          );
        })}
      </ul>
      <p class="note">The number on each tile is how many words begin with it.</p>
    </>
  );
}
