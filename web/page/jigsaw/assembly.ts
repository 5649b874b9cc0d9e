/** Short names for what Python says of a jigsaw. */

import type * as python from "../../generated/requests";

export type Assembly = python.Responses["jigsaw"];
export type Hole = python.JigsawHole;
export type Rules = Assembly["rules"];
export type Side = python.JigsawSpare["sides"][number];

/** A piece that is placed, or one that is only drawn. */
export type Piece = python.JigsawSpare & Partial<python.JigsawPlacement>;
export type Rows = (Piece | null)[][];

export const SIDE_NAMES = ["left", "top", "right", "bottom"];

export function describeSides(sides: (Side | null)[]): string {
  return sides.map((side, at) => `${SIDE_NAMES[at]} ${side ?? "unknown"}`).join(", ");
}
