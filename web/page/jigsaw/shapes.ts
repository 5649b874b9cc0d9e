/** The geometry of a piece: equal numbers give equal tabs, and a tab fills its blank exactly. */

/** A piece's width. The drawing's other lengths are in the same units, and so are hundredths of it. */
export const CELL = 100;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const viewBoxOf = ({ x, y, width, height }: Box) => `${x} ${y} ${width} ${height}`;

/** How tabs vary: as widely as keeps them clear of the corners and the name. The neck is a share of the radius. */
const TAB = {
  offset: { least: -13, range: 26, step: 0.618034 },
  radius: { least: 8, range: 3.5, step: 0.754878 },
  neck: { least: 0.6, range: 0.3, step: 0.56984 },
};
/** A prime that keeps a number of 15 digits small enough to have a fraction once multiplied. */
const MOST_TABS = 9973;

/** Each side's first corner and direction, going clockwise, in the order left, top, right, bottom. */
const EDGES = [
  [0, 1, 0, -1],
  [0, 0, 1, 0],
  [1, 0, 0, 1],
  [1, 1, -1, 0],
];

const round = (value: number) => Math.round(value * 10) / 10;

/** Steps of irrational size spread any run of numbers evenly over the possible tabs. */
const spread = (shape: number, { least, range, step }: typeof TAB.neck) =>
  least + range * (((shape % MOST_TABS) * step) % 1);

function edge(x: number, y: number, side: number, shape: number): string {
  const [cornerX, cornerY, dx, dy] = EDGES[side];
  const sign = Math.sign(shape);
  const point = (along: number, out: number) =>
    `${round(x + cornerX * CELL + dx * along + dy * out * sign)} ${round(y + cornerY * CELL + dy * along - dx * out * sign)}`;
  if (!shape) return `L${point(CELL, 0)}`;
  const size = Math.abs(shape);
  // The neighbour walks this edge the other way, so a blank's offset is its tab's, mirrored.
  const middle = CELL / 2 + sign * spread(size, TAB.offset);
  const radius = round(spread(size, TAB.radius));
  const neck = radius * spread(size, TAB.neck);
  return (
    `L${point(middle - neck - 5, 0)}Q${point(middle - neck + 3, 0)} ${point(middle - neck, 5)}` +
    `A${radius} ${radius} 0 1 ${sign > 0 ? 1 : 0} ${point(middle + neck, 5)}` +
    `Q${point(middle + neck - 3, 0)} ${point(middle + neck + 5, 0)}L${point(CELL, 0)}`
  );
}

/** The outline of a piece whose top left corner is at x, y. */
export function outline(x: number, y: number, shapes: number[]): string {
  return `M${x} ${y + CELL}${shapes.map((shape, side) => edge(x, y, side, shape)).join("")}Z`;
}

/** The quarter of a square piece that lies along one side. */
export function triangle(x: number, y: number, side: number): string {
  const [cornerX, cornerY, dx, dy] = EDGES[side];
  return `M${x + cornerX * CELL} ${y + cornerY * CELL}l${dx * CELL} ${dy * CELL}L${x + CELL / 2} ${y + CELL / 2}Z`;
}

/** Where to write about one side. */
export function besideSide(x: number, y: number, side: number, inset: number): [number, number] {
  const [cornerX, cornerY, dx, dy] = EDGES[side];
  return [x + (cornerX + dx / 2) * CELL - dy * inset, y + (cornerY + dy / 2) * CELL + dx * inset];
}

/** A card is a little smaller than its cell, so that two which meet are seen to be two. */
export const CARD_INSET = 1.5;
/** Room for two lines of writing along a card's side. */
const BAND_DEPTH = 27;

/** The strip of a card that lies along one side, mitred at the corners. */
export function band(x: number, y: number, side: number): string {
  const [cornerX, cornerY, dx, dy] = EDGES[side];
  const point = (along: number, inward: number) =>
    `${x + cornerX * CELL + dx * along - dy * inward} ${y + cornerY * CELL + dy * along + dx * inward}`;
  const [outer, inner] = [CARD_INSET, BAND_DEPTH];
  return `M${point(outer, outer)}L${point(CELL - outer, outer)} ${point(CELL - inner, inner)} ${point(inner, inner)}Z`;
}
