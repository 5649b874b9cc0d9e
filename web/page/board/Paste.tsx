/** The sheet for a board as text. */

import { Alert } from "../widgets/Alert";
import { Sheet } from "../widgets/Sheet";
import { BoardText } from "./BoardText";
import { pastedText, pasting, readingText, takeText } from "./pasting";

function close(): void {
  pasting.value = false;
  readingText.supersede();
}

export function Paste() {
  return (
    <Sheet title="Paste a board" onClose={close} focus="textarea">
      <p class="note">
        A screenshot, or text: a row a line, with a dot for an empty square and a small letter for a blank.
      </p>
      <BoardText
        value={pastedText.value}
        onInput={(value) => {
          pastedText.value = value;
        }}
      />
      <Alert problem={readingText.answer.problem} />
      <button
        type="button"
        class="primary"
        disabled={!pastedText.value.trim()}
        onClick={() => takeText(pastedText.value)}
      >
        Use this board
      </button>
    </Sheet>
  );
}
