/** The main layout on screen: drawn in batches, with detail only where it can be read. */

import type { Hole, Rows } from "./assembly";
import { Drawing, element, type Look, MARGIN, type Placed, placedIn } from "./drawing";
import { CELL } from "./shapes";
import { type Box, Viewport } from "./viewport";

/** Up to this many pieces always have their names. More have them where they are in view and legible. */
const ALWAYS_NAMED = 1000;
/** Past this many, the layout is a plain shape, and pieces are drawn only with their names. */
export const ALWAYS_DRAWN = 10_000;
const MOST_HOLES = 2000;
const LEGIBLE_PIXELS = 24;
const ELEMENTS_A_BATCH = 250;

export class Scene {
  readonly placed: Placed[];
  readonly viewport: Viewport;
  private readonly drawing: Drawing;
  private readonly svg: SVGElement;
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
    frame: HTMLElement,
    rows: Rows,
    holes: Hole[],
    look: Look,
    onTap: (row: number, column: number) => void,
  ) {
    this.placed = placedIn(rows);
    this.drawing = new Drawing(rows, look);
    const { root, width, height } = this.drawing;
    root.append(this.drawing.silhouette(), this.pieces, this.detail);
    root.append(...holes.slice(0, MOST_HOLES).map((hole) => this.drawing.hole(hole)), this.marker);
    this.svg = element("svg", { "aria-hidden": "true" }, root);
    frame.replaceChildren(this.svg);
    this.viewport = new Viewport(
      frame,
      this.svg,
      { x: -MARGIN, y: -MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN },
      (...seen) => {
        this.seen = seen;
        this.drawDetail();
      },
      ({ x, y }) => onTap(Math.floor(y / CELL), Math.floor(x / CELL)),
    );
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
    this.svg.classList.toggle("plain", count < this.placed.length || this.placed.length > ALWAYS_DRAWN);
    this.drawDetail();
  }

  mark(at?: { row: number; column: number }): void {
    this.marker.setAttribute("visibility", at ? "visible" : "hidden");
    this.marker.setAttribute("transform", `translate(${(at?.column ?? 0) * CELL} ${(at?.row ?? 0) * CELL})`);
  }

  goTo({ row, column }: Placed): void {
    this.viewport.centre({ x: (column + 0.5) * CELL, y: (row + 0.5) * CELL }, 9 * CELL);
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
