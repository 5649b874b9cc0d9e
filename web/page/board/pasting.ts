/** Takes a board from the clipboard or a file: as a screenshot, or as text in any form that Python reads. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Query } from "../solver/query";
import { readClipboard } from "../widgets/clipboard";
import { useHandedPicture } from "../widgets/HandOver";
import { readText, useDroppedFile } from "../widgets/pickedFile";
import { draft, writeSquares } from "./position";
import { reading, readPicture } from "./screenshot";
import { change } from "./undo";

const SEVERAL_ROWS = /([\n/].*){5}/s;

export const readingText = new Query("board");

/** It outlasts the sheet, so that text with a slip in it is still there to mend. */
export const pastedText = signal("");

/** Whether the sheet is open. */
export const pasting = signal(false);

/** Puts the board in place, or opens the sheet to say why not. A CGP position brings its rack. */
export async function takeText(given: string): Promise<void> {
  pastedText.value = given;
  const found = await readingText.ask({ ...draft.request, board: given, letters: "", limit: 0 });
  const board = found && writeSquares(found.squares);
  if (found && !board) readingText.refuse("There are no tiles in that text.", "board");
  pasting.value = !board;
  if (!board) return;
  change({ board, ...(found.letters && { letters: found.letters }) });
  pastedText.value = "";
}

/** A picture on the clipboard is read at once. Anything else opens the sheet, with any text that may be a board. */
export async function pasteFromClipboard(): Promise<void> {
  const found = await readClipboard();
  if (found instanceof Blob) return readPicture(found);
  if (!pastedText.value && SEVERAL_ROWS.test(found)) pastedText.value = found;
  pasting.value = true;
}

async function takeFile(file: File): Promise<void> {
  pasting.value = false;
  if (!/\.(txt|csv|tsv|cgp|json)$/i.test(file.name)) return readPicture(file);
  const text = await readText(file, reading, "screenshot");
  if (text !== undefined) await takeText(text);
}

/** Takes what is pasted or dropped anywhere. Text of several rows is a board, apart from in a sheet. */
export function usePastedBoard(): void {
  useDroppedFile(takeFile);
  useHandedPicture("board", readPicture);
  useEffect(() => {
    const take = (event: ClipboardEvent) => {
      const text = event.clipboardData?.getData("text") ?? "";
      // A picture copied from a folder comes with its path, which has slashes too.
      if (event.defaultPrevented || document.querySelector("dialog") || !SEVERAL_ROWS.test(text)) return;
      event.preventDefault();
      takeText(text);
    };
    addEventListener("paste", take);
    return () => removeEventListener("paste", take);
  }, []);
}
