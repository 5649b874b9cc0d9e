/** One scrambled word: its letters, its solved boxes to circle, and its other readings. */

import type { JumbleClue, JumbleUnscrambled } from "../../generated/requests";
import { AS_TYPED, noAutocorrect } from "../widgets/controls";

interface Props {
  place: number;
  clue: JumbleClue;
  solved?: JumbleUnscrambled;
  onChange: (clue: JumbleClue) => void;
}

/** A newspaper's shortest scramble, so that circles can be tapped before the letters are typed. */
const FEWEST_BOXES = 5;
/** Four lines of boxes on a phone. A paste or a link could ask for thousands. */
const MOST_BOXES = 24;

export function ClueRow({ place, clue, solved, onChange }: Props) {
  const { scramble, circles = [] } = clue;
  const words = (scramble && solved?.words) || [];
  const word = clue.word ?? words[0];
  // The best reading changes with each tap, so the buttons keep an order of their own.
  const readings = [...new Set([...words, clue.word ?? []].flat())].sort();
  const length = solved?.length ?? scramble.length;
  // A circle past the end of a shortened word is kept, and stays in view so that it can be taken off.
  const boxes = Array.from({
    length: Math.min(MOST_BOXES, Math.max(length, FEWEST_BOXES, ...circles.map((at) => at + 1))),
  });

  function toggle(at: number) {
    const others = circles.filter((other) => other !== at && other in boxes);
    onChange({ ...clue, circles: circles.includes(at) ? others : [...others, at].sort((a, b) => a - b) });
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Enter")
      document.querySelectorAll<HTMLElement>("[name=scramble], [name=lengths]")[place + 1]?.focus();
  }

  return (
    <fieldset class="clue" aria-label={`Word ${place + 1}`}>
      <input
        {...AS_TYPED}
        ref={noAutocorrect}
        name="scramble"
        value={scramble}
        placeholder={`Word ${place + 1}`}
        aria-label={`Scrambled word ${place + 1}`}
        enterKeyHint="next"
        onInput={(event) => onChange({ scramble: event.currentTarget.value, circles })}
        onKeyDown={onKeyDown}
      />
      <div class="boxes">
        {boxes.map((_, at) => (
          <button
            key={at}
            type="button"
            aria-pressed={circles.includes(at)}
            aria-label={`Circle place ${at + 1}${word?.[at] ? `, ${word[at]}` : ""}`}
            onClick={() => toggle(at)}
          >
            <span>{word?.[at]}</span>
          </button>
        ))}
      </div>
      {(readings.length > 1 || clue.word) && (
        <div class="row readings">
          <span class="note">Fix one:</span>
          {readings.map((reading) => (
            <button
              key={reading}
              type="button"
              aria-pressed={reading === clue.word}
              onClick={() => onChange({ ...clue, word: reading === clue.word ? undefined : reading })}
            >
              <span class="tick">✓ </span>
              {reading}
            </button>
          ))}
        </div>
      )}
    </fieldset>
  );
}
