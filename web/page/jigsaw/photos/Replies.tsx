/** Step by step: the buttons with which the person says whether a piece fits. */

import type { JigsawPhotoCandidate as Candidate } from "../../../generated/requests";
import { album, editAlbum, type Reply } from "./album";
import { anotherFits, candidatesFor, doesNotFit, fits, type Step } from "./steps";

interface Props {
  /** None once every piece is laid. */
  step?: Step;
  /** Another piece that is being tried in a guess's place. */
  tried?: Candidate;
  onTry: (candidate?: Candidate) => void;
  /** The layout is being worked out again, so the step may not hold. */
  held: boolean;
  onDone: () => void;
}

export function Candidates({ step, tried, onTry }: Pick<Props, "tried" | "onTry"> & { step: Step }) {
  const others = candidatesFor(step);
  if (!others.length) return null;
  return (
    <fieldset class="other-pieces" aria-label="Pieces for this place" data-repeats>
      {[undefined, ...others].map((other) => (
        <button
          key={other?.id}
          type="button"
          aria-pressed={other?.id === tried?.id}
          onClick={() => onTry(other)}
        >
          {(other ?? step).name}
        </button>
      ))}
    </fieldset>
  );
}

export function Replies({ step, tried, onTry, held, onDone }: Props) {
  const { replies } = album.value;
  // A button that is held keeps the focus, which a disabled one would pass on to Back.
  const reply = (said: Reply) => ({
    "aria-disabled": held,
    onClick: () => {
      if (held) return;
      onTry(undefined);
      editAlbum({ replies: [...replies, said] });
    },
  });
  const back = () => editAlbum({ replies: replies.slice(0, -1) });
  return (
    <div class="replies">
      <button type="button" class="quiet" disabled={!replies.length} onClick={back}>
        Back
      </button>
      {step && step.joins.length > 0 && (
        <button type="button" {...reply(tried ? { confirm: [], forbid: [tried.id] } : doesNotFit(step))}>
          It doesn't fit
        </button>
      )}
      <button
        key="next"
        type="button"
        class="primary"
        {...(step ? reply(tried ? anotherFits(step, tried) : fits(step)) : { onClick: onDone })}
      >
        {!step ? "Done" : step.joins.length ? "It fits" : "Next"}
      </button>
    </div>
  );
}
