/** What the board and the strip under it show this turn: a move, an exchange, a hint, or what to do next. */

import type { ComponentChildren } from "preact";
import type { BoardFound, BoardPlaced } from "../../generated/requests";
import { extras } from "../solver/extras";
import type { Answer } from "../solver/query";
import type { Fields } from "../state/link";
import { hintFor, hintsOnly } from "./hints";
import { Chosen, Strip } from "./Moves";
import { draft, type Squares, withTiles, writeSquares } from "./position";
import { reading } from "./screenshot";
import { focusBoard } from "./typing";
import { change, justPlayed } from "./undo";

interface Turn {
  strip: ComponentChildren;
  offered?: BoardPlaced[];
  hinted?: number[][];
}

const saying = (text: string): Turn => ({
  strip: (
    <Strip>
      <p>{text}</p>
    </Strip>
  ),
});

/** The move may have been far down the list, and the next step is on the board. */
function takeTurn(fields: Fields<"board">, played: string): void {
  change(fields, { played });
  scrollTo({ top: 0 });
  focusBoard();
}

/**
 * `chosen` is a move's place in the list, or none for the exchange. While a rack is being typed, the last
 * answer stays up so that nothing flickers, but it cannot be played.
 */
export function turnOf(
  squares: Squares,
  { response: found, stale }: Answer<BoardFound>,
  chosen?: number,
): Turn {
  const board = writeSquares(squares);
  if (reading.answer.state === "working") {
    const reader = extras.value.numpy;
    const loaded = reader?.state === "loading" && Math.floor(reader.fraction * 100);
    return saying(loaded === false ? "Reading the screenshot…" : `Loading the picture reader: ${loaded}%`);
  }
  if (justPlayed()) return saying(`${justPlayed()} Next, type their word, or give a new screenshot.`);
  if (!draft.fields.letters?.trim()) {
    return saying(
      board ? "Now type your rack, above." : "Tap a square and type a word. Your rack goes above.",
    );
  }
  if (!found?.rack.length || writeSquares(found.squares) !== board) return saying("Finding moves…");
  const { exchange } = found;
  if (exchange && chosen === undefined) {
    const tiles = exchange.tiles.toUpperCase();
    const swap = () => stale || takeTurn({ letters: exchange.leave }, `Exchanged ${tiles}.`);
    const strip = (
      <Strip action="Exchange" onAction={swap}>
        <p>
          <b>Exchange {tiles}.</b> That is better than any move.
        </p>
      </Strip>
    );
    if (!hintsOnly.value || !found.moves.length) return { strip };
  }
  const move = found.moves[hintsOnly.value ? 0 : (chosen ?? 0)];
  if (!move) return saying(found.message);
  const hint = hintsOnly.value && hintFor(move);
  if (hint) {
    const strip = (
      <Strip action={hint.action} onAction={hint.next}>
        <p>{hint.text}</p>
      </Strip>
    );
    return { strip, hinted: hint.squares };
  }
  const play = () =>
    stale ||
    takeTurn(
      { board: writeSquares(withTiles(squares, move.tiles)), letters: move.leave },
      `Played ${move.word.toUpperCase()} for ${move.score}.`,
    );
  return {
    strip: <Chosen move={move} defined={found.language.startsWith("en")} onPlay={play} />,
    offered: move.tiles,
  };
}
