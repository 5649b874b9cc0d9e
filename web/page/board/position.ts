/** The game on screen: its draft, and its squares as a link spells them. Python reads every other form. */

import { BOARD_SPELLING, type BoardPlaced, PREMIUMS, SIZES } from "../../generated/requests";
import { Draft } from "../state/draft";
import type { Fields } from "../state/link";

export const draft = new Draft("board", {
  spelling: BOARD_SPELLING,
  example: {
    board: "15/15/15/15/15/9H5/9I5/4SOLVeD5/4T4E5/4U10/1QUICK9/4K10/15/15/15",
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
  if (!squares.flat().some(Boolean)) return "";
  const rows = squares.map((row) => row.map((it) => (it.length > 1 ? `[${it}]` : it || ".")).join(""));
  return rows.join("/").replace(/\.+/g, (empty) => String(empty.length));
}

/** The squares, if the text is as `writeSquares` gives it. */
export function readSquares(text: string | undefined, size: number): Squares | undefined {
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
