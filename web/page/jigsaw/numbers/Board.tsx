/** The assembled jigsaw, with its ways of looking closer. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { AS_TYPED } from "../../widgets/controls";
import { type Assembly, describeSides, TURNS } from "../assembly";
import { areCards, type Cell, extentOf, marksGuesses, type Placed, placedIn } from "../drawing";
import { Viewport, ZOOM_STEP } from "../viewport";
import { hintsOnly, revealedIn, revealUpTo } from "./hints";
import type { Sample } from "./likeness";
import { Scene } from "./scene";

interface Props {
  assembly: Assembly;
  puzzle: Sample;
  onDrawn: (assembly: Assembly) => void;
  /** Goes beside the words under the board. */
  children: ComponentChildren;
}

/** The frame's width over its height. A thinner one is hard to pinch, and a taller one fills a phone. */
const [WIDEST_SHAPE, TALLEST_SHAPE] = [3, 0.75];
/** A layout of no more pieces across or down is read at a glance, and needs no finder or zoom buttons. */
const SMALL = 6;

function describe({ rows, holes }: Assembly, { row, column }: Cell): string {
  const piece = rows[row]?.[column];
  const hole = holes.find((hole) => hole.row === row && hole.column === column);
  const place = `row ${row + 1}, column ${column + 1}`;
  if (!piece) return hole ? `A missing piece at ${place}: ${describeSides(hole.sides)}.` : "";
  return `${piece.name}, at ${place}: ${describeSides(piece.sides)}. ${TURNS[piece.turns]}.${piece.sure ? "" : " A guess."}`;
}

function adviceOn(assembly: Assembly, placed: Placed[]): string {
  const noun = areCards(assembly) ? "card" : "piece";
  const doubt = marksGuesses(assembly.rows, assembly) ? " A ? marks a guess." : " Other layouts may fit too.";
  const how = placed.some(({ piece }) => piece.turns)
    ? `Turn each ${noun} as marked: a quarter right, a quarter left, or half way.`
    : `Tap a ${noun} for its sides.`;
  return placed.some(({ piece }) => !piece.sure) ? how + doubt : how;
}

function Zoom({ onZoom }: { onZoom: (factor: number) => void }) {
  return (
    <>
      <button type="button" class="icon" aria-label="Zoom in" data-repeats onClick={() => onZoom(ZOOM_STEP)}>
        +
      </button>
      <button
        type="button"
        class="icon"
        aria-label="Zoom out"
        data-repeats
        onClick={() => onZoom(1 / ZOOM_STEP)}
      >
        −
      </button>
      <button type="button" onClick={() => onZoom(0)}>
        Fit
      </button>
    </>
  );
}

/** The item whose piece has the name: exactly, in another case, or as far as it has been typed. */
function named<T extends { piece: { name: string } }>(items: T[], text: string): T | undefined {
  const loose = (name: string) => name.normalize().toLowerCase().replace(/\s+/g, " ").trim();
  const wanted = loose(text);
  return (
    items.find(({ piece }) => piece.name === text.trim()) ??
    items.find(({ piece }) => loose(piece.name) === wanted) ??
    items.find(({ piece }) => loose(piece.name).startsWith(wanted))
  );
}

/** The place of the piece that is sought or, if it has none on the board, what to say instead. */
function find({ rows, islands, spare, progress }: Assembly, text: string): { at?: Cell; note?: string } {
  if (!text.trim()) return {};
  const found = named<{ piece: { name: string }; note?: string } & Partial<Cell>>(
    [
      ...placedIn(rows),
      ...islands.flatMap(placedIn).map(({ piece }) => ({ piece, note: "is in one of the other parts" })),
      ...spare.map((piece) => ({ piece, note: progress < 1 ? "is not placed yet" : "is a spare piece" })),
    ],
    text,
  );
  if (!found) return { note: "No piece has that name." };
  return found.note ? { note: `${found.piece.name} ${found.note}.` } : { at: found as Cell };
}

export function Board({ assembly, puzzle, onDrawn, children }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const viewport = useRef<Viewport>(null);
  const scene = useRef<Scene>(null);
  const [tapped, setTapped] = useState<Cell>();
  const [sought, setSought] = useState("");
  const { rows } = assembly;
  const isSmall = Math.max(rows.length, rows[0].length) <= SMALL;
  const hints = hintsOnly.value;
  const placed = useMemo(() => placedIn(rows), [rows]);
  const shown = hints ? revealedIn(puzzle) : Infinity;

  // The viewport outlasts each layout, so that the zoom, and a pinch under way, do too.
  useLayoutEffect(() => {
    const made = new Viewport(frame.current as HTMLElement);
    viewport.current = made;
    return () => made.close();
  }, []);
  useLayoutEffect(() => {
    const made = new Scene(viewport.current as Viewport, assembly, placed, setTapped);
    scene.current = made;
    made.reveal(shown);
    made.draw(() => onDrawn(assembly));
    return () => made.close();
  }, [assembly]);
  useLayoutEffect(() => scene.current?.reveal(shown), [shown]);

  const found = useMemo(
    () => (hints ? { at: placed.slice(0, shown).at(-1) } : find(assembly, isSmall ? "" : sought)),
    [assembly, shown, sought],
  );
  const isHidden = ({ row, column }: Cell) =>
    hints && !placed.slice(0, shown).some((it) => it.row === row && it.column === column);
  const selected = tapped && !isHidden(tapped) && describe(assembly, tapped) ? tapped : found.at;
  useLayoutEffect(() => scene.current?.mark(selected), [assembly, selected]);
  useLayoutEffect(() => found.at && scene.current?.goTo(found.at), [sought, shown]);

  const advice = useMemo(() => adviceOn(assembly, placed), [assembly]);
  const { width, height } = extentOf(rows, assembly);
  return (
    <>
      {(hints || !isSmall) && (
        <div class="row entry-row">
          {hints ? (
            <button
              type="button"
              class="primary grow"
              disabled={shown >= placed.length}
              onClick={() => [revealUpTo(puzzle, shown + 1), setTapped(undefined)]}
            >
              Reveal a piece
            </button>
          ) : (
            <input
              {...AS_TYPED}
              class="finder"
              name="find"
              aria-label="Find a piece"
              placeholder="Find a piece"
              value={sought}
              onInput={(event) => [setSought(event.currentTarget.value), setTapped(undefined)]}
            />
          )}
          {!isSmall && <Zoom onZoom={(factor) => viewport.current?.zoom(factor)} />}
        </div>
      )}
      <div
        ref={frame}
        class={areCards(assembly) ? "board viewport of-cards" : "board viewport"}
        role="img"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys pan it
        tabIndex={0}
        aria-label={`The layout, ${rows[0].length} across and ${rows.length} down. Export has it as text.`}
        style={{
          "--shape": Math.min(WIDEST_SHAPE, Math.max(TALLEST_SHAPE, width / height)),
          "--rows": rows.length,
        }}
      />
      <div class="row spread under-board">
        <p class="note" aria-live="polite">
          {selected ? describe(assembly, selected) : (found.note ?? advice)}
        </p>
        {children}
      </div>
    </>
  );
}
