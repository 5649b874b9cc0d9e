/** Short messages that appear at the foot of the page. */

import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  action?: { label: string; run: () => void };
  /** It stays until it is dismissed. */
  lasting?: boolean;
}

const SHOWN_MS = 6000;

export const notices = signal<Notice[]>([]);

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

export function notify(text: string, more: Omit<Notice, "text"> = {}): void {
  const notice = { text, ...more };
  notices.value = [...notices.peek().filter((other) => other.lasting && other.text !== text), notice];
  if (!notice.lasting) setTimeout(() => dismiss(notice), SHOWN_MS);
}
