/** Takes a board as text, in any form that Python reads. */

import { signal } from "@preact/signals";
import { Query } from "../solver/query";
import { Alert } from "../widgets/Alert";
import { AS_TYPED, noAutocorrect } from "../widgets/controls";
import { Sheet } from "../widgets/Sheet";
import { draft, writeSquares } from "./position";
import { change } from "./undo";

const reading = new Query("board");

/** It outlasts the sheet, so that text with a slip in it is still there to mend. */
const text = signal("");

export const pasting = signal(false);

/** Puts the board in place, or opens the sheet to say why not. A CGP position brings its rack. */
export async function takeText(given: string): Promise<void> {
  text.value = given;
  const found = await reading.ask({ ...draft.request, board: given, letters: "", limit: 0 });
  const board = found && writeSquares(found.squares);
  if (found && !board) reading.refuse("There are no tiles in that text.", "board");
  pasting.value = !board;
  if (!board) return;
  change({ board, ...(found.letters && { letters: found.letters }) });
  text.value = "";
}

export function BoardText({ value, onInput }: { value?: string; onInput: (value: string) => void }) {
  return (
    <textarea
      {...AS_TYPED}
      ref={noAutocorrect}
      name="board"
      aria-label="The board, as text"
      rows={9}
      wrap="off"
      value={value}
      onInput={(event) => onInput(event.currentTarget.value)}
    />
  );
}

function close(): void {
  pasting.value = false;
  reading.supersede();
}

export function Paste() {
  return (
    <Sheet title="Paste a board" onClose={close}>
      <p class="note">
        A row a line, with a dot for an empty square and a small letter for a blank; or a CGP position.
      </p>
      <BoardText
        value={text.value}
        onInput={(value) => {
          text.value = value;
        }}
      />
      <Alert problem={reading.answer.problem} />
      <button
        type="button"
        class="primary"
        disabled={!text.value.trim()}
        onClick={() => takeText(text.value)}
      >
        Use this board
      </button>
    </Sheet>
  );
}
