/** Asks about a screenshot's doubtful squares and tiles, one at a time. One tap answers. */

import type { BoardCheck } from "../../generated/requests";
import { confirm, isInRack, lastRead } from "./pictured";
import { draft, rackOf, squaresOf, withSquare, writeRack, writeSquares } from "./position";
import { isBlank, startTyping, stopTyping } from "./typing";
import { change } from "./undo";
import "./checks.css";

/** How many tiles' width of the screenshot is shown, so that a tile is seen with its edges. */
const SHOWN = 1.4;

/** The part of the screenshot that is asked about, so that nobody need switch to the game. */
function Crop({ box: [left, top, width, height] }: BoardCheck) {
  if (lastRead.value?.id !== draft.ownId) return null;
  const percent = (share: number) => `${(100 * share) / SHOWN}%`;
  const margin = (SHOWN - 1) / 2;
  const style = {
    width: percent(1 / width),
    height: percent(1 / height),
    left: percent(margin - left / width),
    top: percent(margin - top / height),
  };
  return (
    <span class="crop">
      <img src={lastRead.value.url} alt="In your screenshot" style={style} />
    </span>
  );
}

function choose(check: BoardCheck, tile: string): void {
  const [{ fields }, [at, column]] = [draft, check.place];
  const squares = squaresOf(fields);
  stopTyping();
  if (tile === check.choices[0]) confirm(check.place);
  else if (isInRack(check)) {
    const rack = rackOf(fields).map((old, place) => (place === at ? tile : old));
    change({ letters: writeRack(rack, fields) });
  } else if (squares) change({ board: writeSquares(withSquare(squares, at, column, tile)) });
}

export function Choices({ check }: { check: BoardCheck }) {
  return (
    <div class="choices">
      <Crop {...check} />
      {check.choices.map((tile, at) => {
        const blank = tile === "?" || (!isInRack(check) && isBlank(tile));
        const name = tile ? `${blank ? "blank " : ""}${tile.replace("?", "").toUpperCase()}`.trim() : "empty";
        return (
          <button
            key={at}
            type="button"
            class={[tile ? "choice" : "choice bare", blank && "blank", !at && "as-read"]
              .filter(Boolean)
              .join(" ")}
            data-choice={tile}
            aria-label={at ? `It is ${name}` : `Yes, it is ${name}`}
            onClick={() => choose(check, tile)}
          >
            {tile || "empty"}
          </button>
        );
      })}
    </div>
  );
}

/** Opens the keys on a square, or selects a tile of the rack to be typed over. */
function typeAnother({ place: [at, column] }: BoardCheck): void {
  const input = document.querySelector<HTMLInputElement>("[name=letters]");
  if (column !== undefined || !input) return void startTyping(at, column);
  const rack = rackOf(draft.fields);
  const end = rack.slice(0, at + 1).reduce((from, tile) => input.value.indexOf(tile, from) + tile.length, 0);
  input.focus();
  input.setSelectionRange(end - rack[at].length, end);
}

export function Checks({ checks }: { checks: BoardCheck[] }) {
  const [check] = checks;
  const [at, column] = check.place;
  const where = isInRack(check) ? `tile ${at + 1} of your rack` : `row ${at + 1}, column ${column + 1}`;
  return (
    <fieldset class="checks" aria-label={`Check ${where}`}>
      <p class="note">
        What is on the marked {isInRack(check) ? "tile of your rack" : "square"}?
        {checks.length > 1 && ` ${checks.length - 1} more after this.`}
      </p>
      <Choices check={check} />
      <button type="button" class="quiet" onClick={() => typeAnother(check)}>
        Other
      </button>
    </fieldset>
  );
}
