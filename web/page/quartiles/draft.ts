/** The board being worked on. */

import { QUARTILES_SPELLING } from "../../generated/requests";
import { Query } from "../solver/query";
import { Draft } from "../state/draft";
import { revealAnswer } from "../widgets/Layout";
import { joinTiles } from "./board";

export const draft = new Draft("quartiles", {
  spelling: { tiles: QUARTILES_SPELLING.tiles, word_list: QUARTILES_SPELLING.word_list },
  example: { tiles: "azz,th,ss,tru,ref,fu,ra,nih,cro,mat,wo,sh,re,rds,tic,il,lly,zz,is,ment" },
});

export const solving = new Query("quartiles");

export const editTiles = (tiles: string[]) => draft.edit({ tiles: joinTiles(tiles) });

/** Puts a new board in place of the old one, which Undo brings back. */
export function startOn(tiles: string[] | string): void {
  draft.start({ tiles: typeof tiles === "string" ? tiles : joinTiles(tiles) });
  revealAnswer();
}
