/** A long search's progress, and the ways to stop it and to go on. */

import type { Answer } from "../solver/query";

interface Props {
  answer: Answer<{ progress: number }>;
  onStop: () => void;
  onResume: () => void;
  /** It ended for lack of time, and `onResume` gives it more. */
  timedOut?: boolean;
}

export function Searching({ answer: { state, response, stale }, onStop, onResume, timedOut }: Props) {
  if (!response || stale || (response.progress >= 1 && !timedOut)) return null;
  return state === "working" ? (
    <div class="row searching">
      <label class="loading">
        Searching…
        <progress value={response.progress} />
      </label>
      <button type="button" onClick={onStop}>
        Stop
      </button>
    </div>
  ) : (
    <div class="row searching">
      <p class="loading">{timedOut ? "Time ran out." : "Stopped early."} This is the best so far.</p>
      <button type="button" class="primary" onClick={onResume}>
        Keep searching
      </button>
    </div>
  );
}
