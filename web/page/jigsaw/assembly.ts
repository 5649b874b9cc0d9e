/** What Python says of a jigsaw. */

export type Side = number | string;

export interface Piece {
  name: string;
  /** Left, top, right and bottom, as it lies. */
  sides: Side[];
  turns?: number;
  sure?: boolean;
}

export type Rows = (Piece | null)[][];

export interface Hole {
  row: number;
  column: number;
  sides: (Side | null)[];
}

export interface Rules {
  rotate: boolean;
  frame: boolean;
  match: "tabs" | "colors";
  size: [number, number] | null;
}

export interface Assembly {
  status: "solved" | "partial" | "impossible" | "timeout";
  message: string;
  progress: number;
  rules: Rules;
  assumed: string[];
  rows: Rows;
  holes: Hole[];
  islands: Rows[];
  spare: Piece[];
  repairs: { name: string; line: number; side: string; value: Side; to: Side }[];
  shapes: Record<string, number>;
  solutions?: number;
  counted_all?: boolean;
}

export const SIDE_NAMES = ["left", "top", "right", "bottom"];

export function describeSides(sides: (Side | null)[]): string {
  return sides.map((side, at) => `${SIDE_NAMES[at]} ${side ?? "unknown"}`).join(", ");
}
