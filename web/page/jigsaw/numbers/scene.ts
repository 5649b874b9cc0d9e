/** The main layout on screen: drawn in batches, with detail only where it can be read. */

import type { Assembly } from "../assembly";
import { type Cell, Drawing, element, extentOf, type Placed } from "../drawing";
import { type Box, CELL } from "../shapes";
import type { Viewport } from "../viewport";

/** Up to this many pieces always have their names. More have them where they are in view and legible. */
const ALWAYS_NAMED = 1000;
/** Past this many, the layout is a plain shape, and pieces are drawn only with their names. */
const ALWAYS_DRAWN = 10_000;
/** Gaps are drawn in one go, and more would hold the page up. The list under the board has them all. */
const MOST_HOLES = 2000;
/** A piece narrower than this on screen has no room for a name. */
const LEGIBLE_PIXELS = 24;
/** About a frame's work on a phone. */
const ELEMENTS_A_BATCH = 250;
/** Going to a piece shows this many across, which leaves their names legible on a phone. */
const PIECES_IN_VIEW = 9;

export class Scene {
  private readonly drawing: Drawing;
  private readonly pieces = element("g", {});
  private readonly detail = element("g", {});
  private readonly marker = element("rect", {
    class: "marker",
    width: CELL,
    height: CELL,
    rx: 12,
    visibility: "hidden",
  });
  /** Each placed piece's element, as far as they are drawn. */
  private readonly drawn: SVGElement[] = [];
  private seen?: [Box, number];
  private timer = 0;
  private revealed = Infinity;

  constructor(
    private readonly viewport: Viewport,
    assembly: Assembly,
    private readonly placed: Placed[],
    onTap: (cell: Cell) => void,
  ) {
    this.drawing = new Drawing(assembly.rows, assembly);
    const { root } = this.drawing;
    root.append(this.drawing.silhouette(), this.pieces, this.detail);
    root.append(...assembly.holes.slice(0, MOST_HOLES).map((hole) => this.drawing.hole(hole)), this.marker);
    viewport.show({
      root,
      extent: extentOf(assembly.rows, assembly),
      onView: (...seen) => {
        this.seen = seen;
        this.drawDetail();
      },
      onTap: ({ x, y }) => onTap({ row: Math.floor(y / CELL), column: Math.floor(x / CELL) }),
    });
  }

  /** Draws the pieces a batch at a time, so that the page stays responsive. */
  draw(onDone: () => void): void {
    const count = this.placed.length > ALWAYS_DRAWN ? 0 : this.placed.length;
    const named = count <= ALWAYS_NAMED;
    const batch = this.pieces.appendChild(element("g", {}));
    for (let made = 0; made < ELEMENTS_A_BATCH && this.drawn.length < count; ) {
      const { piece, row, column } = this.placed[this.drawn.length];
      const group = this.drawing.piece(piece, row, column);
      group.setAttribute("data-piece", piece.name);
      if (named) group.append(this.drawing.label(piece, row, column));
      if (this.drawn.length >= this.revealed) group.setAttribute("display", "none");
      made += group.childElementCount;
      this.drawn.push(batch.appendChild(group));
    }
    if (this.drawn.length < count) this.timer = window.setTimeout(() => this.draw(onDone));
    else onDone();
  }

  /** Shows only the first pieces. */
  reveal(count: number): void {
    const [from, to] = [Math.min(count, this.revealed), Math.max(count, this.revealed)];
    for (const group of this.drawn.slice(from, to))
      group.setAttribute("display", count > this.revealed ? "inline" : "none");
    this.revealed = count;
    this.drawing.root.classList.toggle(
      "plain",
      count < this.placed.length || this.placed.length > ALWAYS_DRAWN,
    );
    this.drawDetail();
  }

  mark(at?: Cell): void {
    this.marker.setAttribute("visibility", at ? "visible" : "hidden");
    this.marker.setAttribute("transform", `translate(${(at?.column ?? 0) * CELL} ${(at?.row ?? 0) * CELL})`);
  }

  goTo({ row, column }: Cell): void {
    this.viewport.centre({ x: (column + 0.5) * CELL, y: (row + 0.5) * CELL }, PIECES_IN_VIEW * CELL);
  }

  close(): void {
    clearTimeout(this.timer);
  }

  private drawDetail(): void {
    this.detail.replaceChildren();
    if (!this.seen || this.placed.length <= ALWAYS_NAMED || this.seen[1] * CELL < LEGIBLE_PIXELS) return;
    const [{ x, y, width, height }] = this.seen;
    const within = (cell: number, start: number, size: number) =>
      (cell + 2) * CELL > start && (cell - 1) * CELL < start + size;
    for (const { piece, row, column } of this.placed.slice(0, this.revealed)) {
      if (!within(row, y, height) || !within(column, x, width)) continue;
      if (this.placed.length > ALWAYS_DRAWN) this.detail.append(this.drawing.piece(piece, row, column));
      this.detail.append(this.drawing.label(piece, row, column));
    }
  }
}
