/** Changes to an album that lose something, each with its way back. */

import { offerUndo } from "../../state/notices";
import { counted } from "../../widgets/output";
import { draft } from "../puzzle";
import { type Album, album, editAlbum, fieldsOf } from "./album";
import { deleteIfUnused, deleteWithPuzzles, loadPixels, opened, savePhotograph } from "./store";

/** Undo brings the album back in place, or as a puzzle of its own if the person has moved on since. */
function change(to: Partial<Album>, text: string, restore?: () => Promise<unknown>): void {
  const before = album.value;
  editAlbum(to);
  const after = draft.fields;
  offerUndo(text, async () => {
    await restore?.();
    if (draft.fields === after) editAlbum(before);
    else draft.start(fieldsOf(before));
  });
}

/** A way to save photographs again once they are deleted. It holds them in memory until it is dropped. */
async function copyOf(ids: string[]): Promise<() => Promise<unknown>> {
  const copies = await Promise.all(ids.map(async (id) => [opened.value[id], await loadPixels(id)] as const));
  return () => Promise.all(copies.map(([found, pixels]) => found && savePhotograph(found, pixels)));
}

/** Takes a photograph out, and puts its retake, if there is one, in its place. */
export async function removePhotograph(id: string, retake?: string): Promise<void> {
  const restore = await copyOf([id]);
  const pictures = album.value.pictures.flatMap((other) => (other === id ? (retake ?? []) : other));
  change({ pictures }, retake ? "Photograph replaced." : "Photograph deleted.", restore);
  await deleteIfUnused([id]);
}

export async function deleteAlbum(): Promise<void> {
  const { pictures } = album.value;
  const restore = await copyOf(pictures);
  change({ pictures: [] }, `Deleted ${counted(pictures.length, "photograph")}.`, restore);
  await deleteWithPuzzles(pictures);
}

/** A join's id means other sides once the pieces are mirrored, so the steps cannot be kept. */
export function setFaceDown(backs: boolean): void {
  if (album.value.replies.length) change({ backs, replies: [] }, "The steps start again.");
  else editAlbum({ backs });
}

export function restartSteps(): void {
  change({ replies: [] }, "The steps start again.");
}
