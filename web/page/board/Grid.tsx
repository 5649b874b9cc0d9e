/** The board: premiums, tiles, the cursor, and the move that is being looked at. */

import type { BoardPlaced } from "../../generated/requests";
import type { Squares } from "./position";
import { type Cursor, isBlank } from "./typing";

/** Each premium's class, its label on the square, and its name. */
const PREMIUMS: Record<string, [string, string, string]> = {
  d: ["dl", "2L", "double letter"],
  t: ["tl", "3L", "triple letter"],
  D: ["dw", "2W", "double word"],
  T: ["tw", "3W", "triple word"],
};

/** Squares, as `[row, column]`, by the class that marks them. */
export type Marks = Partial<Record<"unknown" | "hinted" | "doubted" | "asked", number[][]>>;

interface Props {
  squares: Squares;
  premiums: readonly string[];
  values?: Record<string, number>;
  cursor?: Cursor;
  /** The tiles that a move would put down. */
  offered?: BoardPlaced[];
  marks?: Marks;
  onTap: (row: number, column: number) => void;
  onKeyDown?: (event: KeyboardEvent) => void;
}

export function Grid({
  squares,
  premiums,
  values = {},
  cursor,
  offered = [],
  marks = {},
  onTap,
  onKeyDown,
}: Props) {
  const centre = squares.length >> 1;

  function square(written: string, row: number, column: number) {
    const fresh = offered.find((tile) => tile.row === row && tile.column === column);
    const letter = (fresh?.letter ?? written).toLowerCase();
    const blank = fresh?.blank ?? isBlank(written);
    const [premium, label, name] = PREMIUMS[premiums[row][column]] ?? [];
    const here = cursor?.row === row && cursor.column === column;
    const marked = Object.entries(marks).filter(([, all]) => all.some(([r, c]) => r === row && c === column));
    const classes = [
      letter ? "laid" : premium,
      fresh && "offered",
      letter && blank && "blank",
      letter.length > 1 && "pair",
      here && (cursor.down ? "cursor down" : "cursor"),
      ...marked.map(([mark]) => mark),
    ];
    const holds = letter
      ? `${fresh ? "play " : ""}${blank ? "blank " : ""}${letter}`
      : name
        ? `${label}, ${name}`
        : "empty";
    return (
      <td
        key={column}
        id={here ? "cursor" : undefined}
        class={classes.filter(Boolean).join(" ")}
        data-square={`${row},${column}`}
        data-points={letter && !blank ? values[letter] : undefined}
        aria-label={classes.includes("doubted") ? `${holds}, to check` : holds}
      >
        {letter || (row === centre && column === centre ? "★" : label)}
      </td>
    );
  }

  function onClick({ target }: MouseEvent) {
    const place = (target as HTMLElement).dataset.square?.split(",").map(Number);
    if (place) onTap(place[0], place[1]);
  }

  return (
    <table
      class="squares"
      // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's own pattern for a grid
      role="grid"
      aria-label="Board. Arrows move, Space turns, and ? marks a blank"
      aria-activedescendant={
        cursor && squares[cursor.row]?.[cursor.column] !== undefined ? "cursor" : undefined
      }
      tabIndex={0}
      style={{ "--size": squares.length }}
      {...{ onClick, onKeyDown }}
    >
      <tbody>
        {squares.map((tiles, row) => (
          <tr key={row}>{tiles.map((tile, column) => square(tile, row, column))}</tr>
        ))}
      </tbody>
    </table>
  );
}
