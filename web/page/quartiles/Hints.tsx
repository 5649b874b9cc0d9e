/** The quartiles that are still to be found, given away a little at a time. */

import type { QuartilesFound, QuartilesWord } from "../../generated/requests";
import { MARKS, quartilesOf, spelled } from "./board";
import { changeProgress, type Progress } from "./progress";
import { Score, Tick } from "./Rows";

/** What each tap gives, and how many tiles are known before it. */
const STEPS = [
  { gives: "First tile", known: 0 },
  { gives: "Length", known: 1 },
  { gives: "Next tile", known: 1 },
  { gives: "The word", known: 2 },
];

const takenOn = (word: string, { hints, ticked }: Progress) =>
  ticked.includes(word) ? STEPS.length : Number(hints[word]) || 0;

export function hintedTiles({ word, tiles }: QuartilesWord, progress: Progress): number[] {
  return tiles.slice(0, STEPS[takenOn(word, progress)]?.known);
}

export function Hints({ solved, progress }: { solved: QuartilesFound; progress: Progress }) {
  const { tiles } = solved;
  const row = (quartile: QuartilesWord, place: number) => {
    const { word } = quartile;
    const taken = takenOn(word, progress);
    const step = STEPS[taken];
    const ticked = progress.ticked.includes(word);
    const known = spelled(hintedTiles(quartile, progress), tiles) + (step ? "…" : "");
    const takeHint = () => changeProgress(tiles, ({ hints }) => ({ hints: { ...hints, [word]: taken + 1 } }));
    return (
      <li
        key={place}
        data-quartile={place}
        data-word={step ? undefined : word}
        class={ticked ? "ticked" : undefined}
      >
        {step ? <i aria-hidden="true">{MARKS[place]}</i> : <Tick {...{ word, tiles, ticked }} />}
        <button
          type="button"
          class="word"
          aria-disabled={!step}
          aria-live="polite"
          onClick={step && takeHint}
        >
          <b>{taken ? known : `Quartile ${place + 1}`}</b>
          {step && taken > 1 && <small>{word.length} letters</small>}
          {step ? <span class="gives">{step.gives}</span> : <i aria-hidden="true">{MARKS[place]}</i>}
        </button>
      </li>
    );
  };
  return (
    <>
      <ul class="words five hints">{quartilesOf(solved).map(row)}</ul>
      <Score solved={solved} />
      <p class="note">The number on a tile is how many of the words left to find begin with it.</p>
    </>
  );
}
