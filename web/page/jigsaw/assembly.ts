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

/** By the number of quarter turns clockwise. */
export const TURNS = ["Not turned", "A quarter turn right", "A half turn", "A quarter turn left"];

/** A side as it is said: `cat/head` is "cat head". */
export const inWords = (side: Side) => String(side).replace("/", " ");

export function describeSides(sides: (Side | null)[]): string {
  return sides.map((side, at) => `${SIDE_NAMES[at]} ${inWords(side ?? "unknown")}`).join(", ");
}
