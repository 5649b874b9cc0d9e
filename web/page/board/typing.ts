/** Typing on the board: a cursor that moves across or down, and what each key does there. */

import { signal } from "@preact/signals";
import { confirm } from "./pictured";
import { draft, type Squares, squaresOf, withSquare, writeSquares } from "./position";
import { change } from "./undo";

export interface Cursor {
  row: number;
  column: number;
  down: boolean;
  /** The squares just typed in, and what each held, so that Backspace and Blank can go back to them. */
  typed: { row: number; column: number; was: string }[];
}

export const cursor = signal<Cursor | undefined>(undefined);

const within = (squares: Squares, { row, column }: Cursor) => squares[row]?.[column] !== undefined;

function stepped(at: Cursor, by: number): Cursor {
  return at.down ? { ...at, row: at.row + by } : { ...at, column: at.column + by };
}

function put(squares: Squares, at: { row: number; column: number }, tile: string, continued: boolean): void {
  const board = writeSquares(withSquare(squares, at.row, at.column, tile));
  if (continued || board !== writeSquares(squares)) change({ board }, { continued });
}

/** A second tap on a square turns the cursor. */
export function tap(row: number, column: number): void {
  const at = cursor.value;
  const again = at?.row === row && at.column === column;
  cursor.value = { row, column, down: again ? !at.down : !!at?.down, typed: [] };
}

export function turn(squares: Squares): void {
  const at = cursor.value;
  if (at) cursor.value = { ...(within(squares, at) ? at : stepped(at, -1)), down: !at.down, typed: [] };
}

export function move(squares: Squares, rows: number, columns: number): void {
  const at = cursor.value ?? { row: squares.length >> 1, column: squares.length >> 1, down: false };
  const kept = (place: number) => Math.max(0, Math.min(place, squares.length - 1));
  const by = cursor.value ? 1 : 0;
  cursor.value = {
    row: kept(at.row + by * rows),
    column: kept(at.column + by * columns),
    down: at.down,
    typed: [],
  };
}

/** `pairs` are the tiles of two letters, which typing both letters makes. Typing over a blank's own letter keeps it. */
export function type(squares: Squares, letter: string, pairs: readonly string[]): void {
  const at = cursor.value;
  if (!at) return;
  const last = at.typed[at.typed.length - 1];
  const pair = last && squares[last.row][last.column].toLowerCase() + letter.toLowerCase();
  if (pairs.includes(pair)) {
    put(squares, last, pair.toUpperCase(), true);
    return;
  }
  if (!within(squares, at)) return;
  const { row, column } = at;
  const was = squares[row][column];
  const tile = was.toUpperCase() === letter.toUpperCase() ? was : letter.toUpperCase();
  if (tile === was) confirm([row, column]);
  change({ board: writeSquares(withSquare(squares, row, column, tile)) }, { continued: !!last });
  cursor.value = stepped({ ...at, typed: [...at.typed, { row, column, was }] }, 1);
}

/** Takes back the last letter typed; else empties this square, or the one before if this one is empty. */
export function erase(squares: Squares): void {
  const at = cursor.value;
  if (!at) return;
  const last = at.typed[at.typed.length - 1];
  const back = stepped(at, -1);
  const target = last ?? (squares[at.row]?.[at.column] || !within(squares, back) ? at : back);
  put(squares, target, last?.was ?? "", !!last);
  cursor.value = { row: target.row, column: target.column, down: at.down, typed: at.typed.slice(0, -1) };
}

/** The tile that Blank acts on: the one just typed, or the one at the cursor. */
export function tileInHand(squares: Squares): { row: number; column: number; tile: string } | undefined {
  const at = cursor.value && (cursor.value.typed[cursor.value.typed.length - 1] ?? cursor.value);
  const tile = at && squares[at.row]?.[at.column];
  return at && tile ? { row: at.row, column: at.column, tile } : undefined;
}

export const isBlank = (tile: string) => tile !== tile.toUpperCase();

export function toggleBlank(squares: Squares): void {
  const at = tileInHand(squares);
  if (!at) return;
  const tile = isBlank(at.tile) ? at.tile.toUpperCase() : at.tile.toLowerCase();
  put(squares, at, tile, !!cursor.value?.typed.length);
}

/** What a keyboard's key does, if anything. */
export function actionOf(key: string, squares: Squares, pairs: readonly string[]): (() => void) | undefined {
  const actions: Record<string, () => void> = {
    ArrowLeft: () => move(squares, 0, -1),
    ArrowRight: () => move(squares, 0, 1),
    ArrowUp: () => move(squares, -1, 0),
    ArrowDown: () => move(squares, 1, 0),
    Backspace: () => erase(squares),
    Delete: () => cursor.value && within(squares, cursor.value) && put(squares, cursor.value, "", false),
    " ": () => (cursor.value ? turn(squares) : move(squares, 0, 0)),
    "?": () => toggleBlank(squares),
    Enter: () => move(squares, 0, 0),
    Escape: stopTyping,
  };
  if (!/^\p{L}$/u.test(key)) return actions[key];
  return () => [cursor.value ?? move(squares, 0, 0), type(squares, key, pairs)];
}

export function focusBoard(): void {
  document.querySelector<HTMLElement>(".squares")?.focus({ preventScroll: true });
}

/** Puts the cursor on a square, or on the centre, and the focus on the board once that is on screen. */
export function startTyping(row = (squaresOf(draft.fields)?.length ?? 0) >> 1, column = row): void {
  cursor.value = { row, column, down: false, typed: [] };
  requestAnimationFrame(focusBoard);
}

export function stopTyping(): void {
  cursor.value = undefined;
}
