/** A board, and the words found on it so far, from a picture. */

import type { Responses } from "../../generated/requests";
import { fetchExtra } from "../solver/python";
import { Query } from "../solver/query";
import { attachPicture } from "../widgets/picture";
import { doubt } from "./doubts";
import { editTiles, solving, startOn } from "./draft";
import { myWords } from "./myWords";
import { tick } from "./progress";

/** Long enough for the new board's own request to reach Python first. */
const ANSWER_FIRST_MS = 100;

export const reading = new Query("screenshot");
export const readingList = new Query("screenshot");

const inOrder = (tiles: string[]) => [...tiles].sort().join();

function tickFound(seen?: Responses["screenshot"]): void {
  if (seen?.found.length) tick(seen.tiles, seen.found);
}

export async function readPicture(file: Blob): Promise<void> {
  // It loads in the worker while the picture is decoded here.
  fetchExtra("numpy");
  const picture = await attachPicture(file, reading, "screenshot");
  if (!picture) return;
  const files = [picture];
  const inHand = solving.answer.response?.tiles;
  const request = { picture: picture.name, tiles: inHand, added: myWords.value.added };
  readingList.supersede();
  const seen = await reading.ask({ ...request, read_list: false }, { files });
  if (!seen) return;
  tickFound(seen);
  if (inHand && inOrder(inHand) === inOrder(seen.tiles)) editTiles(seen.tiles);
  else startOn(seen.tiles);
  doubt({ ...seen, message: seen.doubtful.length ? seen.message : "" });
  // The list of found words takes over half as long again, so the answer does not wait for it.
  tickFound(await readingList.ask(request, { files, waitMs: ANSWER_FIRST_MS }));
}
