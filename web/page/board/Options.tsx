/** The game, the word list, how moves are chosen, and the board's layout. */

import { useState } from "preact/hooks";
import { PREMIUMS, SIZES } from "../../generated/requests";
import type { Field } from "../state/link";
import { binder, Choice, Fold, Switch, TextField } from "../widgets/controls";
import { GameSettings } from "../widgets/GameSettings";
import { WordListPicker } from "../widgets/WordListPicker";
import { Grid } from "./Grid";
import { hintsOnly } from "./hints";
import { draft, type Squares, writeSquares } from "./position";
import { change } from "./undo";

export const OPTION_FIELDS: Field<"board">[] = ["game", "language", "word_list", "sort", "premiums"];

/** Each tap on a square gives it the next of these. */
const PREMIUM_ORDER = ".dtDT";

interface Props {
  squares?: Squares;
  premiums?: readonly string[];
}

function Premiums({ squares, premiums }: Required<Props>) {
  const [mirrored, setMirrored] = useState(true);
  const last = premiums.length - 1;

  function cycle(row: number, column: number) {
    const next = PREMIUM_ORDER[(PREMIUM_ORDER.indexOf(premiums[row][column]) + 1) % PREMIUM_ORDER.length];
    const alike = (place: number, tapped: number) =>
      place === tapped || (mirrored && place === last - tapped);
    const rows = premiums.map((marks, y) =>
      [...marks].map((mark, x) => (alike(y, row) && alike(x, column) ? next : mark)).join(""),
    );
    change({ premiums: rows.join("/") });
  }

  /** Tiles keep their places from the centre. Undo brings back any that fall off. */
  function resize(size: number, rows = Array(size).fill(".".repeat(size))) {
    const shift = (squares.length >> 1) - (size >> 1);
    const moved = rows.map((_, y) => rows.map((_, x) => squares[y + shift]?.[x + shift] ?? ""));
    return { board: writeSquares(moved), premiums: rows.join("/") };
  }

  return (
    <>
      <Choice
        label="Size"
        name="size"
        value={String(premiums.length)}
        options={SIZES.map((size) => [String(size), `${size} × ${size}`])}
        onInput={(size) => change(resize(Number(size)))}
      />
      <p class="note">Tap a square to change its premium.</p>
      <Grid squares={squares.map((row) => row.map(() => ""))} premiums={premiums} onTap={cycle} />
      <Switch label="The same in all four corners" on={mirrored} onChange={setMirrored} />
      {draft.fields.premiums && (
        <button type="button" onClick={() => change({ ...resize(PREMIUMS.scrabble.length), premiums: "" })}>
          Use the game's own layout
        </button>
      )}
    </>
  );
}

export function Options({ squares, premiums }: Props) {
  const bind = binder(draft);
  return (
    <>
      <GameSettings draft={draft} />
      <Choice
        label="Order"
        {...bind("sort", "best")}
        options={[
          ["best", "Best: counts the tiles that you keep"],
          ["score", "Highest score"],
        ]}
      />
      <Switch
        label="Everyday words only"
        name="everyday"
        on={draft.fields.everyday === "true"}
        onChange={(on) => draft.edit({ everyday: on ? "true" : "" })}
      />
      <Switch label="Hints only" on={hintsOnly.value} onChange={(on) => hintsOnly.set(on)} />
      <Fold title="Size and premium squares" fields={["premiums"]}>
        {squares && premiums && <Premiums {...{ squares, premiums }} />}
        <TextField label="Or as rows of . d t D T, parted by /" {...bind("premiums")} />
      </Fold>
      <Fold title="Your own word list" note={draft.request.word_list} fields={["word_list"]}>
        <WordListPicker draft={draft} />
      </Fold>
    </>
  );
}
