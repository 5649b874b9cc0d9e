/** A screenshot that was given to the wrong puzzle goes to the right one, without being picked again. */

import { useEffect } from "preact/hooks";
import { embedded, only } from "../state/host";
import type { Kind } from "../state/link";
import { lastPicture } from "./picture";

let waiting: { puzzle: string; file: Blob } | undefined;

/** The button for a refusal that names another puzzle. An embed of one puzzle has nowhere to go. */
export function HandOver({ puzzle }: { puzzle: string }) {
  function handOver() {
    waiting = lastPicture && { puzzle, file: lastPicture };
    // A frame shares its host's history.
    if (embedded) location.replace(`#${puzzle}`);
    else location.assign(`#${puzzle}`);
  }
  if (only) return null;
  return (
    <button type="button" class="primary" onClick={handOver}>
      Open in {puzzle[0].toUpperCase() + puzzle.slice(1)}
    </button>
  );
}

/** Takes the picture, if the puzzle's view was opened by another's button. */
export function useHandedPicture(puzzle: Kind, onFile: (file: Blob) => void): void {
  useEffect(() => {
    if (waiting?.puzzle === puzzle) onFile(waiting.file);
    waiting = undefined;
  }, []);
}
