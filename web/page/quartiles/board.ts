/** What Python says of a board, and how the grid's 20 tiles are spelled in a link. */

export interface Word {
  word: string;
  tiles: number[];
  score: number;
  likelihood: "likely" | "possible" | "unlikely";
}

export interface Solved {
  tiles: string[];
  words: Word[];
  quartiles: string[];
  leftover: number[];
  guesses: { word: string; tiles: number[] }[];
  repairs: { tile: number; to: string }[];
  total: number;
  bonus: number;
  expert: { points: number; words: string[]; score: number };
  starts: number[];
  message: string;
  preview: boolean;
}

export const TILES = 20;
export const LONGEST_TILE = 4;

/** Each quartile has a mark as well as a colour. */
export const MARKS = ["●", "▲", "■", "◆", "★"];

/** The tiles of plain text, `a,,b` or `a b`. Anything else is null, and is Python's to read. */
export function splitTiles(text: string): string[] | null {
  const spaced = text.trim().toLowerCase().split(/\s+/);
  const tiles = spaced.length === 1 && text.includes(",") ? spaced[0].split(",") : spaced;
  const plain = tiles !== spaced || tiles.every((tile) => /^[a-z]{0,4}$/.test(tile));
  return plain && tiles.length <= TILES ? tiles : null;
}

export function joinTiles(tiles: string[]): string {
  const text = tiles.join(",").replace(/,+$/, "");
  return text && !text.includes(",") ? `${text},` : text;
}

export const padTiles = (tiles: string[]) => Array.from({ length: TILES }, (_, at) => tiles[at] ?? "");

export function quartilesOf({ quartiles, words }: Solved): Word[] {
  return quartiles.flatMap((quartile) => words.find(({ word }) => word === quartile) ?? []);
}
