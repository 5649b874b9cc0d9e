/** Changes to the pieces' text. Rules, the solution number and hints outlast an edit, but not another puzzle. */

import type { Fields } from "../../state/link";
import { draft } from "../puzzle";
import { carryHints } from "./hints";
import { isEdit, removed } from "./likeness";

let typed: Fields | undefined;

/** Says that the latest change was a key, and so that more may follow. */
export function noteTyping(): void {
  typed = draft.fields;
}

export const isTyping = () => typed === draft.fields;

/** The fields before and after the latest run of deletions. */
let deleted: { from: Fields<"jigsaw">; to: Fields<"jigsaw"> } | undefined;

/** Takes the text as it is after a key or a paste. Emptying the box and then filling it count as one change. */
export function enter(pieces: string): void {
  const now = draft.fields.pieces ?? "";
  const from = deleted?.to === draft.fields ? deleted.from : draft.fields;
  const deleting = pieces.length + removed(now, pieces).length === now.length;
  const base = now.trim() && pieces.trim() ? draft.fields : from;
  if ((deleting && pieces.trim()) || isEdit(base.pieces ?? "", pieces)) {
    carryHints(base.pieces ?? "", pieces);
    draft.edit({ ...base, pieces });
  } else {
    // Undo is to bring back the puzzle, not the last letter of it to be deleted.
    if (now.trim()) draft.edit(base);
    draft.start({ pieces });
  }
  deleted = deleting ? { from, to: draft.fields } : undefined;
}

/** Takes a file's text. The text that it replaces can be gone back to, even if the puzzle is the same. */
export function open(pieces: string): void {
  const kept = !("pictures" in draft.fields) && isEdit(draft.fields.pieces ?? "", pieces) ? draft.fields : {};
  carryHints(kept.pieces ?? "", pieces);
  draft.start({ ...kept, pieces });
}
