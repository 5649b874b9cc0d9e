/** A board, or some of its tiles, from the clipboard. Python decides what pasted text may replace. */

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Query } from "../solver/query";
import { Alert } from "../widgets/Alert";
import { readClipboard } from "../widgets/clipboard";
import { AS_TYPED } from "../widgets/controls";
import { gridTiles } from "./board";
import { doubt } from "./doubts";
import { draft, editTiles, startOn } from "./draft";
import { readPicture } from "./screenshot";

export const CHECK_PICKED = "These tiles were picked out of the pasted text. Check them against the game.";

export const pasting = new Query("quartiles_paste");

/** The text of the last paste, or null if the clipboard was closed to us. */
const lastPasted = signal<string | null>(null);

/** Gives the place to go on typing from, if the text was a few tiles. */
export async function pasteText(pasted: string, at?: number): Promise<number | undefined> {
  lastPasted.value = pasted;
  const { fields, request } = draft;
  const placed = await pasting.ask({ pasted, at, tiles: gridTiles(request), word_list: request.word_list });
  // With no board to lose, text that cannot be read becomes the draft, and so is kept while it is mended.
  if (draft.isBlank() && pasting.answer.problem?.field === "pasted")
    return void [pasting.supersede(), startOn(pasted)];
  if (!placed) return;
  // While Python was starting, the person may have gone on typing.
  if (draft.fields !== fields) return pasteText(pasted, at);
  if (placed.new_board) startOn(placed.tiles);
  else editTiles(placed.tiles);
  if (placed.preview) doubt({ tiles: placed.tiles, doubtful: [], message: CHECK_PICKED });
  return placed.new_board ? undefined : placed.next;
}

export async function pasteFromClipboard(): Promise<void> {
  const found = await readClipboard();
  pasting.supersede();
  if (found instanceof Blob) return readPicture(found);
  if (found.trim()) return void pasteText(found);
  lastPasted.value = null;
  pasting.refuse("The clipboard is empty, or the browser kept it closed. Paste into this box.", "pasted");
}

/** Why a paste changed nothing, with its text to mend, or a box that takes one without any permission. */
export function PasteProblem() {
  const box = useRef<HTMLTextAreaElement>(null);
  const { problem } = pasting.answer;
  const text = lastPasted.value;
  useLayoutEffect(() => void (text === null && box.current?.focus()), [problem]);
  if (problem?.field !== "pasted") return null;

  function onPaste(event: ClipboardEvent) {
    if (box.current?.value) return;
    const pasted = event.clipboardData?.getData("text");
    if (pasted) pasteText(pasted);
  }

  function use() {
    const mended = box.current?.value ?? "";
    if (mended.trim()) startOn(mended);
    pasting.supersede();
  }

  return (
    <>
      <Alert problem={problem} />
      <label class="field">
        Pasted text
        <textarea
          {...AS_TYPED}
          key={text}
          ref={box}
          name="pasted"
          rows={2}
          defaultValue={text ?? ""}
          onPaste={onPaste}
        />
      </label>
      <div class="row actions">
        <button type="button" onClick={use}>
          Use as a new board
        </button>
        <button type="button" onClick={() => pasting.supersede()}>
          Cancel
        </button>
      </div>
    </>
  );
}
