/** Pieces as SVG elements. They carry their own colours, so that a saved picture needs no style sheet. */

import type { Hole, Piece, Rows, Rules, Side } from "./assembly";
import { type Box, band, besideSide, CARD_INSET, CELL, outline, triangle, viewBoxOf } from "./shapes";
import { NOT_FILLED_IN, PLAIN_EDGE, type Tint, tintsOf } from "./tints";

export interface Look {
  rules: Pick<Rules, "match" | "frame">;
  shapes: Record<string, number>;
  status?: string;
}

/** Room for the tabs of a part with no frame. */
const MARGIN = 30;
/** A longer name would be too small to read on its piece, so it is cut short. */
const LONGEST_LABEL = 14;
/** About how many letters of a bold sans-serif fit in a width equal to the font's size. */
const LETTERS_AN_EM = 1.7;
/** From the middle of a line of capitals down to its baseline, as a share of the font's size. */
const BASELINE = 0.35;
/** The golden angle: steps of it keep every hue far from all the earlier ones. */
const HUE_STEP = 137.5;
/** Tab pieces go from blue at the top left to pink, so that a zoomed view shows where it is. */
const HUES = { first: 200, across: 90, down: 110 };

/** By the number of quarter turns clockwise: a word, and an arrow that is 12 wide. */
const TURN_WORDS = ["", "right", "half", "left"];
const TURN_ARROWS = [
  "",
  "M-5 5v-2a5 5 0 0 1 5-5h5m-3-3l3 3l-3 3",
  "M-5 5v-5a4 4 0 0 1 8 0v5m-3-3l3 3l3-3",
  "M5 5v-2a5 5 0 0 0-5-5h-5m3-3l-3 3l3 3",
];
/** Writing runs along a card's side, with its head outward on the left and the right. */
const SIDE_ANGLES = [-90, 0, 90, 0];

const TURN_INK = "#33249e";
const INK = "#26223a";
const GAP_INK = "#d6455d";
/** More than the eye tells apart. A prime, so that colours in even steps do not share one. */
const MOST_PATTERNS = 97;
const MOTIFS = [
  "M5 10a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
  "M0 7h20v6H0z",
  "M10 2l8 8-8 8-8-8z",
  "M0 0h10v20h10V10H0z",
  "M8 2h4v6h6v4h-6v6H8v-6H2V8h6z",
  "M10 3l8 14H2z",
  "M0 0h5l15 15v5h-5L0 5z",
];

export function element(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const name in attributes) made.setAttribute(name, String(attributes[name]));
  made.append(...children);
  return made;
}

/** Text that fits a width, with what XML cannot hold left out. */
function writing(text: string, [x, y]: [number, number], size: number, width: number, fill = INK) {
  const shown = [...text.replace(/\p{Cc}|\p{Cs}|[\uFFFE\uFFFF]/gu, "")];
  const short = shown.length > LONGEST_LABEL ? [...shown.slice(0, LONGEST_LABEL - 1), "…"] : shown;
  const fitted = Math.min(size, Math.round((LETTERS_AN_EM * width) / (short.length || 1)));
  return element(
    "text",
    { x, y: y + fitted * BASELINE, "font-size": fitted, fill, stroke: "none" },
    short.join(""),
  );
}

/** A solution that is just one of many is not marked all over. */
export function marksGuesses(rows: Rows, { status }: Look): boolean {
  return status !== "solved" || rows.some((row) => row.some((piece) => piece?.sure));
}

/** Pieces whose sides are words are drawn as cards. */
export const areCards = ({ shapes }: Look) => "0" in shapes;

/** A side's picture, with its half further in. */
function sideWords(word: string, x: number, y: number, side: number, fill = INK): SVGElement[] {
  const lines = word.split("/");
  const insets = lines.length > 1 ? [9.5, 20] : [14];
  return insets.map((inset, line) => {
    const at = besideSide(x, y, side, inset);
    const text = writing(lines[line], at, line ? 9 : 12, line ? 48 : 66, fill);
    text.setAttribute("transform", `rotate(${SIDE_ANGLES[side]} ${at})`);
    if (line) text.setAttribute("font-weight", "400");
    return text;
  });
}

let drawings = 0;

/** One layout's drawing, which is filled in a piece at a time. */
export class Drawing {
  private readonly marksGuesses: boolean;
  /** Only cards have them. */
  private readonly tints?: Map<string, Tint>;
  private readonly width: number;
  private readonly height: number;
  readonly root = element("g", {
    stroke: INK,
    "stroke-width": 1.5,
    "stroke-linejoin": "round",
    "text-anchor": "middle",
    "font-family": "system-ui, sans-serif",
    "font-weight": 600,
  });
  private readonly id = `d${++drawings}`;
  private readonly patterns = new Set<number>();
  private readonly definitions = this.root.appendChild(element("defs", {}));

  constructor(
    readonly rows: Rows,
    private readonly look: Look,
  ) {
    this.marksGuesses = marksGuesses(rows, look);
    this.tints = areCards(look) ? tintsOf(look.shapes) : undefined;
    this.width = (rows[0]?.length ?? 0) * CELL;
    this.height = rows.length * CELL;
  }

  /** A piece without its name. A guess is paler, and has a dashed edge. */
  piece(piece: Piece, row: number, column: number): SVGElement {
    const { sides } = piece;
    const sure = !this.isMarked(piece);
    const [x, y] = [column * CELL, row * CELL];
    const group = element("g", sure ? {} : { "stroke-dasharray": "6 5" });
    if (this.tints) {
      const size = CELL - 2 * CARD_INSET;
      const card = { x: x + CARD_INSET, y: y + CARD_INSET, width: size, height: size, rx: 1 };
      group.append(
        element("rect", { ...card, fill: "#fff", stroke: "none" }),
        ...sides.map((side, at) => {
          const { colour, strength } = this.tints?.get(String(side)) ?? (side ? PLAIN_EDGE : NOT_FILLED_IN);
          return element("path", {
            d: band(x, y, at),
            fill: colour,
            "fill-opacity": strength,
            stroke: "none",
          });
        }),
        element("rect", { ...card, fill: "none", "stroke-width": 1 }),
      );
    } else if (this.look.rules.match === "colors") {
      group.append(
        ...sides.map((side, at) => element("path", { d: triangle(x, y, at), fill: this.paint(side) })),
      );
    } else {
      const hue = Math.round(
        HUES.first + (HUES.across * (x + CELL)) / this.width + (HUES.down * (y + CELL)) / this.height,
      );
      const fill = `hsl(${hue},${sure ? 75 : 22}%,${(row + column) % 2 ? 80 : 85}%)`;
      group.append(element("path", { d: outline(x, y, sides.map(this.shapeOf)), fill }));
    }
    return group;
  }

  label(piece: Piece, row: number, column: number): SVGElement {
    const [x, y] = [(column + 0.5) * CELL, (row + 0.5) * CELL];
    const { name, sides, turns = 0 } = piece;
    const label = element("g", {}, writing(name, [x, turns ? y - 8 : y], 19, this.tints ? 40 : 44));
    if (turns) {
      const arrow = { fill: "none", stroke: TURN_INK, "stroke-linecap": "round", "stroke-dasharray": "none" };
      label.append(
        element("path", {
          d: TURN_ARROWS[turns],
          transform: `translate(${x - 13} ${y + 11}) scale(.85)`,
          ...arrow,
        }),
        writing(TURN_WORDS[turns], [x + 7, y + 11], 10, 28, TURN_INK),
      );
    }
    if (this.tints) {
      for (const [at, side] of sides.entries())
        if (this.shapeOf(side)) label.append(...sideWords(String(side), column * CELL, row * CELL, at));
    } else if (this.look.rules.match === "colors")
      label.prepend(element("circle", { cx: x, cy: y, r: 27, fill: "#fff" }));
    if (this.isMarked(piece)) {
      const [offset, r] = this.tints ? [40, 6.5] : [35, 9];
      label.append(
        element("circle", { cx: x - offset, cy: y - offset, r, fill: "#fff", stroke: "none" }),
        writing("?", [x - offset, y - offset], 1.7 * r, 20),
      );
    }
    return label;
  }

  /** A missing piece, drawn from what its neighbours say of its sides. */
  hole({ row, column, sides }: Hole): SVGElement {
    const [x, y] = [column * CELL, row * CELL];
    const shapes = sides.map((side) =>
      side === null || this.tints || this.look.rules.match === "colors" ? 0 : this.shapeOf(side),
    );
    const look = {
      fill: GAP_INK,
      "fill-opacity": 0.13,
      stroke: GAP_INK,
      "stroke-width": 3,
      "stroke-dasharray": "7 6",
    };
    return element(
      "g",
      { "data-hole": `${row},${column}` },
      element("path", { d: outline(x, y, shapes), ...look }),
      ...sides.flatMap((side, at) =>
        this.tints
          ? sideWords(String(side ?? "?"), x, y, at, GAP_INK)
          : writing(String(side ?? "?"), besideSide(x, y, at, shapes[at] < 0 ? 34 : 17), 12, 22, GAP_INK),
      ),
    );
  }

  /** The filled cells as one plain shape, for layouts too large to draw piece by piece. */
  silhouette(): SVGElement {
    const runs = this.rows.flatMap((cells, row) =>
      [
        ...cells
          .map((cell) => (cell ? "#" : " "))
          .join("")
          .matchAll(/#+/g),
      ].map(
        ({ index, 0: { length } }) =>
          `M${index * CELL} ${row * CELL}h${length * CELL}v${CELL}h${-length * CELL}z`,
      ),
    );
    return element("path", { d: runs.join(""), fill: "hsl(260,70%,82%)", stroke: "none" });
  }

  private isMarked({ sure }: Piece): boolean {
    return sure === false && this.marksGuesses;
  }

  private shapeOf = (side: Side): number =>
    typeof side === "number" ? side : Number(this.look.shapes[side]) || 0;

  private paint(side: Side): string {
    const shape = this.shapeOf(side);
    if (shape === 0 && this.look.rules.frame) return "#a9a7b3";
    const colour = ((shape % MOST_PATTERNS) + MOST_PATTERNS) % MOST_PATTERNS;
    const id = `${this.id}-${colour}`;
    if (!this.patterns.has(colour)) {
      this.patterns.add(colour);
      const hue = Math.round(colour * HUE_STEP) % 360;
      this.definitions.append(
        element(
          "pattern",
          { id, width: 20, height: 20, patternUnits: "userSpaceOnUse", stroke: "none" },
          element("path", { d: "M0 0h20v20H0z", fill: `hsl(${hue},72%,${colour % 2 ? 74 : 62}%)` }),
          element("path", {
            d: MOTIFS[colour % MOTIFS.length],
            fill: `hsl(${hue},60%,${colour % 2 ? 58 : 78}%)`,
          }),
        ),
      );
    }
    return `url(#${id})`;
  }
}

export interface Cell {
  row: number;
  column: number;
}

export interface Placed extends Cell {
  piece: Piece;
}

/** What a layout's drawing covers. */
export function extentOf(rows: Rows, look: Look): Box {
  const margin = areCards(look) ? 0 : MARGIN;
  const [width, height] = [rows[0].length, rows.length].map((cells) => cells * CELL + 2 * margin);
  return { x: -margin, y: -margin, width, height };
}

/** The pieces, from top left to bottom right. */
export function placedIn(rows: Rows): Placed[] {
  const placed: Placed[] = [];
  for (const [row, cells] of rows.entries()) {
    for (const [column, piece] of cells.entries()) if (piece) placed.push({ piece, row, column });
  }
  return placed;
}

/** A whole small layout at once. */
export function picture(rows: Rows, holes: Hole[], look: Look): SVGElement {
  const drawing = new Drawing(rows, look);
  for (const { piece, row, column } of placedIn(rows)) {
    drawing.root.append(drawing.piece(piece, row, column), drawing.label(piece, row, column));
  }
  for (const hole of holes) drawing.root.append(drawing.hole(hole));
  return element("svg", { viewBox: viewBoxOf(extentOf(rows, look)) }, drawing.root);
}
