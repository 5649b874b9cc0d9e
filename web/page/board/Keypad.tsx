/** Keys for typing on the board. A phone's own keyboard would cover it, and has no keys for a blank or a turn. */

import type { ComponentChildren } from "preact";
import type { Squares } from "./position";
import { cursor, erase, isBlank, tileInHand, toggleBlank, turn, type } from "./typing";

const ROWS = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

interface Props {
  squares: Squares;
  /** The language's tiles beyond A to Z. */
  extras: readonly string[];
  onDone: () => void;
  /** In place of the first row's keys. */
  children?: ComponentChildren;
}

export function Keypad({ squares, extras, onDone, children }: Props) {
  const inHand = tileInHand(squares);
  const key = (letter: string) => (
    <button key={letter} type="button" tabIndex={-1} onClick={() => type(squares, letter, extras)}>
      {letter}
    </button>
  );
  // Pressing a key leaves the focus on the board, so that a real keyboard goes on working.
  return (
    <fieldset
      class={extras.length ? "keypad" : "keypad plain"}
      aria-label="Keys"
      onMouseDown={(event) => event.preventDefault()}
    >
      {children || (
        <div class="key-row" data-repeats>
          <button type="button" onClick={() => turn(squares)}>
            {cursor.value?.down ? "↓ Down" : "→ Across"}
          </button>
          <button
            type="button"
            disabled={!inHand}
            aria-pressed={!!inHand && isBlank(inHand.tile)}
            onClick={() => toggleBlank(squares)}
          >
            Mark blank
          </button>
          <button type="button" aria-label="Erase" onClick={() => erase(squares)}>
            ⌫
          </button>
        </div>
      )}
      <button type="button" class="primary" onClick={onDone}>
        Done
      </button>
      {ROWS.map((row, at) => (
        <div key={row} class="key-row letter-keys" data-repeats>
          {[...row].map(key)}
          {at === ROWS.length - 1 && extras.filter((tile) => tile.length === 1).map(key)}
        </div>
      ))}
    </fieldset>
  );
}
