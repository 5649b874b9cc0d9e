/** Short messages that appear at the foot of the page. */

import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  action?: { label: string; run: () => void };
  /** It stays until it is dismissed. */
  lasting?: boolean;
  /** It stays until it is dismissed, or another takes its place. */
  waits?: boolean;
}

export const UNDO = "Undo";

const SHOWN_MS = 6000;
/** Time to read it, see the mistake and reach the button. */
const SHOWN_WITH_ACTION_MS = 15_000;

export const notices = signal<Notice[]>([]);

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

export function notify(text: string, more: Omit<Notice, "text"> = {}): void {
  const notice = { text, ...more };
  notices.value = [...notices.peek().filter((other) => other.lasting && other.text !== text), notice];
  if (!notice.lasting && !notice.waits)
    setTimeout(() => dismiss(notice), notice.action ? SHOWN_WITH_ACTION_MS : SHOWN_MS);
}

/** Says what has just been done, and offers the way back. It waits for someone who is using the keyboard. */
export function offerUndo(text: string, undo: () => void): void {
  notify(text, {
    action: { label: UNDO, run: undo },
    waits: !!document.querySelector("button:focus-visible"),
  });
}
