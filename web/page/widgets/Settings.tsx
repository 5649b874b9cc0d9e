/** The one sheet that holds a puzzle's settings, and the chips that show those in force. */

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Problem } from "../solver/query";
import { Alert, Problems } from "./Alert";
import { Sheet } from "./Sheet";

export interface Chip {
  text: string;
  /** Left out for a setting that always has a value, such as the game. */
  remove?: () => void;
}

/** So that a view can write `fields.length && { text, remove }`. */
export type Chips = (Chip | false | "" | null | undefined)[];

export const settingsOpen = signal(false);

export function openSettings(): void {
  settingsOpen.value = true;
}

export function closeSettings(): void {
  settingsOpen.value = false;
}

/** A problem with a setting is beside its field while the sheet is open, and else leads there. */
export function Settings({ problems, children }: { problems: Problem[]; children: ComponentChildren }) {
  useLayoutEffect(() => closeSettings, []);
  return settingsOpen.value ? (
    <Sheet title="Settings" onClose={closeSettings}>
      <Problems.Provider value={problems}>{children}</Problems.Provider>
    </Sheet>
  ) : (
    <Alert problem={problems[0]}>
      <button type="button" onClick={openSettings}>
        Open settings
      </button>
    </Alert>
  );
}

/** Its text opens the settings, and its cross removes it. */
export function SettingChip({ text, remove }: Chip) {
  return (
    <li>
      <button type="button" onClick={openSettings}>
        <span>{text}</span>
      </button>
      {remove && (
        <button type="button" aria-label={`Remove: ${text}`} onClick={remove}>
          ✕
        </button>
      )}
    </li>
  );
}
