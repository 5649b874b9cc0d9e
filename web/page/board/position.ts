/** The game on screen: its draft, and its squares as a link spells them. Python reads every other form. */

import { BOARD_SPELLING, type BoardPlaced, PREMIUMS, SIZES } from "../../generated/requests";
import { Draft } from "../state/draft";
import type { Fields } from "../state/link";
import { extraTiles } from "../widgets/GameSettings";

export const draft = new Draft("board", {
  spelling: BOARD_SPELLING,
  example: {
    board: "15/15/15/15/15/9H5/9I5/4SOLVeD5/4T4E5/4U10/1QUICK9/4C10/4O10/15/15",
    letters: "aeginr?",
  },
  settings: ["game", "language", "sort", "everyday"],
  // Phone games allow some thirty at once.
  most: 50,
});

/** Rows of squares: empty text for none, capitals for a tile, and small letters for a blank. */
export type Squares = string[][];

/** The board as CGP has it: rows parted by slashes, and a number for so many empty squares. */
export function writeSquares(squares: Squares): string {
  return fromRows(squares.map((row) => row.map((it) => (it.length > 1 ? `[${it}]` : it || ".")).join("")));
}

/** The same, from rows with a dot for each empty square. */
export function fromRows(rows: string[]): string {
  const text = rows.join("/");
  return /[^./]/.test(text) ? text.replace(/\.+/g, (empty) => String(empty.length)) : "";
}

/** The squares, if the text is as `writeSquares` gives it. */
function readSquares(text: string | undefined, size: number): Squares | undefined {
  if (!text) return Array.from({ length: size }, () => Array(size).fill(""));
  const squares = text
    .split("/")
    .map((row) =>
      (row.match(/\d{1,2}|\[\p{L}+\]|\p{L}/gu) ?? []).flatMap((part) =>
        Number(part) ? Array(Number(part)).fill("") : part.replace(/[[\]]/g, ""),
      ),
    );
  const whole = squares.length === size && squares.every((row) => row.length === size);
  return whole && writeSquares(squares) === text ? squares : undefined;
}

/** The rows of premiums, if they are the game's own or are whole rows parted by slashes. */
export function premiumsOf({ premiums, game = "scrabble" }: Fields<"board">): readonly string[] | undefined {
  if (!premiums) return PREMIUMS[game as keyof typeof PREMIUMS];
  const rows = premiums.split("/");
  const whole =
    rows.length >= SIZES[0] && rows.every((row) => row.length === rows.length && /^[.dtDT]+$/.test(row));
  return whole ? rows : undefined;
}

export function squaresOf(fields: Fields<"board">): Squares | undefined {
  const premiums = premiumsOf(fields);
  return premiums && readSquares(fields.board, premiums.length);
}

/** The rack's tiles, of which one may have two letters. */
export function rackOf(fields: Fields<"board">): string[] {
  return fields.letters?.toLowerCase().match(new RegExp([...extraTiles(fields), "\\S"].join("|"), "g")) ?? [];
}

/** Spaces part the tiles if two of them would otherwise be read as one. */
export function writeRack(tiles: string[], fields: Fields<"board">): string {
  const letters = tiles.join("");
  return String(rackOf({ ...fields, letters })) === String(tiles) ? letters : tiles.join(" ");
}

/** A game goes by its longest word across. */
export const nameOf = ({ board = "" }: Fields<"board">) =>
  (board.replace(/[[\]]/g, "").match(/\p{L}+/gu) ?? ["Empty board"])
    .reduce((a, b) => (b.length > a.length ? b : a))
    .toUpperCase();

/** The game on a board of another size. Tiles keep their places from the centre. */
export function resized(size: number): Fields<"board"> {
  const [squares, rows] = [squaresOf(draft.fields), Array(size).fill(".".repeat(size))];
  if (!squares) return { premiums: rows.join("/") };
  const shift = (squares.length >> 1) - (size >> 1);
  const moved = rows.map((_, y) => rows.map((_, x) => squares[y + shift]?.[x + shift] ?? ""));
  return { board: writeSquares(moved), premiums: rows.join("/") };
}

/** The game on the board that it usually has. */
export const usualLayout = () => ({ ...resized(PREMIUMS.scrabble.length), premiums: "" });

export function withSquare(squares: Squares, row: number, column: number, tile: string): Squares {
  return squares.map((old, at) =>
    at === row ? old.map((it, place) => (place === column ? tile : it)) : old,
  );
}

export function withTiles(squares: Squares, tiles: BoardPlaced[]): Squares {
  const put = (so: Squares, { row, column, letter, blank }: BoardPlaced) =>
    withSquare(so, row, column, blank ? letter : letter.toUpperCase());
  return tiles.reduce(put, squares);
}
