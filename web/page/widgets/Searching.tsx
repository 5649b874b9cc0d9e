/** A long search's progress, and the way to stop it. */

import type { Answer } from "../solver/query";

export function Searching({ answer, onStop }: { answer: Answer<{ progress: number }>; onStop: () => void }) {
  const { state, response, stale } = answer;
  if (!response || stale || response.progress >= 1) return null;
  if (state !== "working") return <p class="note">Stopped early. This is the best so far.</p>;
  return (
    <div class="row searching">
      <label class="loading">
        Searching…
        <progress value={response.progress} />
      </label>
      <button type="button" onClick={onStop}>
        Stop
      </button>
    </div>
  );
}
