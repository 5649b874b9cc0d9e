/** The parts that the list of words and the hints share. */

import type { ComponentChildren } from "preact";
import type { QuartilesFound } from "../../generated/requests";
import { tick, untick } from "./progress";

export function Tick({ word, tiles, ticked }: { word: string; tiles: string[]; ticked: boolean }) {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={ticked}
        aria-label={`Entered ${word}`}
        onChange={() => (ticked ? untick(tiles, word) : tick(tiles, [word]))}
      />
    </label>
  );
}

export function Score({ solved, children }: { solved: QuartilesFound; children?: ComponentChildren }) {
  const { found, score, expert } = solved;
  return (
    <div class="score">
      <label aria-live="polite">
        <span>
          <b>{score}</b> of {expert.points}
          {score >= expert.points ? ": Expert!" : found.length ? ` · ${found.length} found` : " points"}
        </span>
        <progress value={score} max={expert.points} />
      </label>
      {children}
    </div>
  );
}
