/** A board from a picture. */

import { Query } from "../solver/query";
import { attachPicture } from "../widgets/picture";
import { doubt } from "./doubts";
import { startOn } from "./draft";

export const reading = new Query("screenshot");

export async function readPicture(file: Blob): Promise<void> {
  const picture = await attachPicture(file, reading, "screenshot");
  const seen = picture && (await reading.ask({ picture: picture.name }, { files: [picture] }));
  if (!seen) return;
  startOn(seen.tiles);
  doubt({ ...seen, message: seen.doubtful.length ? seen.message : "" });
}
