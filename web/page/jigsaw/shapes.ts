/** The geometry of a piece: equal numbers give equal tabs, and a tab fills its blank exactly. */

export const CELL = 100;

/** Each side's first corner and direction, going clockwise, in the order left, top, right, bottom. */
const EDGES = [
  [0, 1, 0, -1],
  [0, 0, 1, 0],
  [1, 0, 0, 1],
  [1, 1, -1, 0],
];

const round = (value: number) => Math.round(value * 10) / 10;

/** Steps of irrational size spread any run of numbers evenly over the possible tabs. */
const spread = (shape: number, step: number) => ((shape % 9973) * step) % 1;

function edge(x: number, y: number, side: number, shape: number): string {
  const [cornerX, cornerY, dx, dy] = EDGES[side];
  const sign = Math.sign(shape);
  const point = (along: number, out: number) =>
    `${round(x + cornerX * CELL + dx * along + dy * out * sign)} ${round(y + cornerY * CELL + dy * along - dx * out * sign)}`;
  if (!shape) return `L${point(CELL, 0)}`;
  const size = Math.abs(shape);
  // The neighbour walks this edge the other way, so a blank's offset is its tab's, mirrored.
  const middle = CELL / 2 + sign * (spread(size, 0.618034) - 0.5) * 26;
  const radius = round(8 + spread(size, 0.754878) * 3.5);
  const neck = radius * (0.6 + spread(size, 0.56984) * 0.3);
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
