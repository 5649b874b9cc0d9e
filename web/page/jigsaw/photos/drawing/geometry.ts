/** Places in a photograph. Python gives them as shares of its sides, and they are drawn in its pixels. */

import type { Box } from "../../shapes";

export type Point = number[];
type Size = { width: number; height: number };

export const inPixels = ([x, y]: Point, { width, height }: Size): Point => [x * width, y * height];

export const pathOf = (outline: Point[], size: Size) =>
  `M${outline.map((point) => inPixels(point, size).map((along) => along.toFixed(1))).join(" ")}Z`;

export function boxOf(outline: Point[], size: Size): Box {
  const points = outline.map((point) => inPixels(point, size));
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

export const isWithin = (box: Box, [x, y]: Point) =>
  x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;

/** The item whose middle is nearest to a point, if one is within reach. */
export function nearest<T>(
  items: T[],
  middleOf: (item: T) => Point,
  to: Point,
  reach: number,
): T | undefined {
  const distances = items.map(middleOf).map(([x, y]) => Math.hypot(x - to[0], y - to[1]));
  return items[distances.indexOf(Math.min(reach, ...distances))];
}
