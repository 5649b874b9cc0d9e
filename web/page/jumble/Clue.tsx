/** One scrambled word: its letters, its solved boxes to circle, and a button for a hint or another word. */

import type { JumbleClue, JumbleUnscrambled } from "../../generated/requests";
import { AS_TYPED, noAutocorrect } from "../widgets/controls";
import { Icon } from "../widgets/Icon";
import { hintsOn, hintsOnly, takeHint } from "./hints";

interface Props {
  place: number;
  clue: JumbleClue;
  solved?: JumbleUnscrambled;
  onChange: (clue: JumbleClue) => void;
  onChoose: () => void;
}

/** A newspaper's shortest scramble, so that circles can be tapped before the letters are typed. */
const FEWEST_BOXES = 5;
/** Four lines of boxes on a phone. A paste or a link could ask for thousands. */
const MOST_BOXES = 24;

const PENCIL = "M5 19l1-4L16 5l3 3L9 18zM14 7l3 3";
const BULB = "M10 21h4M9 17h6v-2.5a6 6 0 1 0-6 0z";

/** The letters that may show. With hints only, a word that the person typed is no secret. */
function lettersShown(clue: JumbleClue, solved?: JumbleUnscrambled): string {
  const word = clue.word ?? solved?.words[0] ?? "";
  if (!hintsOnly.value || !solved || clue.word || word === solved.scramble) return word;
  return word.slice(0, hintsOn(solved.scramble));
}

export function ClueRow({ place, clue, solved: latest, onChange, onChoose }: Props) {
  const { scramble, circles = [] } = clue;
  const solved = scramble ? latest : undefined;
  const shown = lettersShown(clue, solved);
  const readings = solved?.words.length ?? 0;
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

  const action =
    hintsOnly.value && solved && readings > 0 && !clue.word ? (
      <button
        type="button"
        class="quiet icon several"
        aria-label={`Hint for word ${place + 1}`}
        aria-disabled={shown.length === length}
        onClick={() => shown.length < length && takeHint(solved.scramble)}
      >
        <Icon path={BULB} />
      </button>
    ) : (
      <button
        type="button"
        class={clue.word || readings > 1 ? "quiet icon several" : "quiet icon"}
        aria-label={`Choose word ${place + 1}${clue.word ? `, now ${clue.word}` : ""}`}
        aria-description={readings > 1 ? `${readings} words fit` : undefined}
        data-others={readings > 1 && !clue.word ? readings - 1 : undefined}
        disabled={!solved}
        onClick={onChoose}
      >
        {clue.word ? "✓" : readings < 2 && <Icon path={PENCIL} />}
      </button>
    );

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
      <div class={scramble ? "boxes" : "boxes unused"}>
        {boxes.map((_, at) => (
          <button
            key={at}
            type="button"
            aria-pressed={circles.includes(at)}
            aria-label={`Circle place ${at + 1}${shown[at] ? `, ${shown[at]}` : ""}`}
            onClick={() => toggle(at)}
          >
            <span>{shown[at]}</span>
          </button>
        ))}
      </div>
      {scramble && action}
    </fieldset>
  );
}
