/** The assembled jigsaw, with its ways of looking closer. */

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { TextField } from "../widgets/controls";
import { counted } from "../widgets/output";
import { type Assembly, describeSides } from "./assembly";
import { marksGuesses, type Placed } from "./drawing";
import { Scene } from "./scene";

interface Props {
  assembly: Assembly;
  /** Pieces are revealed one at a time. */
  hints: boolean;
  onDrawn: (assembly: Assembly) => void;
}

type Cell = { row: number; column: number };

function describe({ rows, holes }: Assembly, { row, column }: Cell): string {
  const piece = rows[row]?.[column];
  const hole = holes.find((hole) => hole.row === row && hole.column === column);
  const place = `row ${row + 1}, column ${column + 1}`;
  if (!piece) return hole ? `A missing piece at ${place}: ${describeSides(hole.sides)}.` : "";
  const turn = piece.turns ? `${counted(piece.turns, "quarter turn")} clockwise` : "Not turned";
  return `${piece.name}, at ${place}: ${describeSides(piece.sides)}. ${turn}.${piece.sure ? "" : " A guess."}`;
}

function doubtOf(assembly: Assembly): string {
  if (!assembly.rows.some((row) => row.some((piece) => piece?.sure === false))) return "";
  return marksGuesses(assembly.rows, assembly) ? "A ? marks a guess. " : "Other arrangements may fit too. ";
}

export function Board({ assembly, hints, onDrawn }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const scene = useRef<Scene>(null);
  const [selected, select] = useState<Cell>();
  const [sought, setSought] = useState("");
  const [revealed, setRevealed] = useState(0);
  const { rows, holes } = assembly;
  const shown = hints ? revealed : Infinity;

  useLayoutEffect(() => {
    const made = new Scene(frame.current as HTMLElement, rows, holes, assembly, (row, column) =>
      select({ row, column }),
    );
    scene.current = made;
    made.reveal(shown);
    made.draw(() => onDrawn(assembly));
    select(undefined);
    return () => made.close();
  }, [assembly]);
  useLayoutEffect(() => scene.current?.reveal(shown), [shown]);

  const visible = (cell: Cell) =>
    !hints ||
    scene.current?.placed
      .slice(0, shown)
      .some(({ row, column }) => row === cell.row && column === cell.column);
  const about = selected && visible(selected) ? describe(assembly, selected) : "";
  useLayoutEffect(() => scene.current?.mark(about ? selected : undefined), [selected, about]);

  function goTo(found?: Placed) {
    select(found);
    if (found) scene.current?.goTo(found);
  }

  function find(text: string) {
    const name = text.trim();
    const placed = scene.current?.placed ?? [];
    setSought(text);
    goTo(
      placed.find(({ piece }) => piece.name === name) ??
        placed.find(({ piece }) => piece.name.toLowerCase() === name.toLowerCase()),
    );
  }

  function revealNext() {
    const next = scene.current?.placed[revealed];
    if (next) setRevealed(revealed + 1);
    goTo(next);
  }

  const doubt = useMemo(() => doubtOf(assembly), [assembly]);
  const zoom = (factor: number) => () => scene.current?.viewport.zoom(factor);
  const columns = rows[0].length;
  return (
    <>
      <div
        ref={frame}
        class="board"
        role="img"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys pan it
        tabIndex={0}
        aria-label={`The layout, ${columns} across and ${rows.length} down. Its names follow as text.`}
        style={{
          "--shape": Math.min(3, Math.max(0.75, (columns + 0.6) / (rows.length + 0.6))),
          "--rows": rows.length,
        }}
      />
      <p class="note about" aria-live="polite">
        {about ||
          (sought.trim() && !hints && !selected
            ? "No placed piece has that name."
            : `${doubt}Tap a piece for its sides. Pinch to zoom.`)}
      </p>
      <div class="row entry-row">
        {hints ? (
          <button type="button" class="primary grow" onClick={revealNext}>
            Reveal a piece
          </button>
        ) : (
          <TextField label="Find a piece" name="find" value={sought} onInput={find} />
        )}
        <button type="button" class="icon" aria-label="Zoom in" onClick={zoom(2)}>
          +
        </button>
        <button type="button" class="icon" aria-label="Zoom out" onClick={zoom(0.5)}>
          −
        </button>
        <button type="button" onClick={zoom(0)}>
          Fit
        </button>
      </div>
    </>
  );
}
