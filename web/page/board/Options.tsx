/** The game, the word list, how moves are chosen, and the board's layout. */

import { useState } from "preact/hooks";
import { SIZES } from "../../generated/requests";
import { binder, Choice, Switch, TextField } from "../widgets/controls";
import { EverydaySwitch, GameSettings } from "../widgets/GameSettings";
import { WordListPicker } from "../widgets/WordListPicker";
import { Grid } from "./Grid";
import { hintsOnly } from "./hints";
import { draft, premiumsOf, resized, usualLayout } from "./position";
import { change } from "./undo";

/** Each tap on a square gives it the next of these. */
const PREMIUM_ORDER = ".dtDT";

function Premiums({ premiums }: { premiums: readonly string[] }) {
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

  return (
    <>
      <Choice
        label="Size"
        name="size"
        value={String(premiums.length)}
        options={SIZES.map((size) => [String(size), `${size} × ${size}`])}
        onInput={(size) => change(resized(Number(size)))}
      />
      <p class="note">Tap a square to change its premium.</p>
      <Grid squares={premiums.map((row) => [...row].map(() => ""))} premiums={premiums} onTap={cycle} />
      <Switch label="The same in all four corners" on={mirrored} onChange={setMirrored} />
      {draft.fields.premiums && (
        <button type="button" onClick={() => change(usualLayout())}>
          Use the game's own layout
        </button>
      )}
    </>
  );
}

export function Options() {
  const premiums = premiumsOf(draft.fields);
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
      <EverydaySwitch draft={draft} />
      <Switch label="Hints only" on={hintsOnly.value} onChange={(on) => hintsOnly.set(on)} />
      <h3>Your own word list</h3>
      <WordListPicker draft={draft} />
      <h3>Size and premium squares</h3>
      {premiums && <Premiums premiums={premiums} />}
      <TextField label="Or as rows of . d t D T, parted by /" {...bind("premiums")} />
    </>
  );
}
