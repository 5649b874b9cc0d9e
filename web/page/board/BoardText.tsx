/** A board as text, to paste or to mend. */

import { AS_TYPED, noAutocorrect } from "../widgets/controls";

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
