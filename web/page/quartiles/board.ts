/** The grid's 20 tiles, and how they are spelled in a link. */

import type { QuartilesFound, QuartilesWord, Requests } from "../../generated/requests";

export const TILES = 20;
export const LONGEST_TILE = 4;

/** Each quartile has a mark as well as a colour. */
export const MARKS = ["●", "▲", "■", "◆", "★"];

const SPELLED_BY_GRID = /^[a-z,]*$/;

/** The tiles of a request that the grid spelled. Any other text is null, and is Python's to read. */
export function gridTiles({ tiles = "" }: Partial<Requests["quartiles"]>): string[] | null {
  const given = typeof tiles === "string" && SPELLED_BY_GRID.test(tiles) ? tiles.split(",") : tiles;
  return Array.isArray(given) && given.length <= TILES ? padTiles(given.map(String)) : null;
}

export function joinTiles(tiles: string[]): string {
  const text = tiles.join(",").replace(/,+$/, "");
  return SPELLED_BY_GRID.test(text) ? text : JSON.stringify(tiles);
}

const padTiles = (tiles: string[]) => Array.from({ length: TILES }, (_, at) => tiles[at] ?? "");

export function quartilesOf({ quartiles, words }: QuartilesFound): QuartilesWord[] {
  return quartiles.flatMap((quartile) => words.find(({ word }) => word === quartile) ?? []);
}

/** A word as its tiles, such as `cro•ss`. */
export const spelled = (positions: number[], tiles: string[]) => positions.map((at) => tiles[at]).join("•");
