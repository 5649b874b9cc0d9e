/** The buttons at the top right of every tab. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Draft } from "../state/draft";
import { embedded } from "../state/host";
import { Icon } from "./Icon";
import { openSettings } from "./Settings";
import { Share } from "./Share";

const SLIDERS = "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 .01 0M9 15a2 2 0 1 0 .01 0";
const SHARE = "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3";

/** Clear keeps its place while there is an Undo, so that one never slides under a finger meant for the other. */
export function UndoAndClear({ undo, clear }: { undo?: () => void; clear?: () => void }) {
  return (
    <>
      {undo && (
        <button type="button" class="quiet" onClick={undo}>
          Undo
        </button>
      )}
      {(undo || clear) && (
        <button type="button" class="quiet" disabled={!clear} onClick={clear}>
          Clear
        </button>
      )}
    </>
  );
}

interface Props {
  draft: Draft;
  hasSettings: boolean;
  /** In place of the draft's Undo and Clear. */
  children?: ComponentChildren;
}

export function Toolbar({ draft, hasSettings, children }: Props) {
  const [sharing, setSharing] = useState(false);
  return (
    <div class="toolbar">
      {children ?? (
        <UndoAndClear
          undo={draft.canUndo ? () => draft.goBack() : undefined}
          clear={draft.isBlank() ? undefined : () => draft.clear()}
        />
      )}
      {hasSettings && (
        <button type="button" class="quiet icon" aria-label="Settings" onClick={openSettings}>
          <Icon path={SLIDERS} />
        </button>
      )}
      {!embedded && (
        <button type="button" class="quiet icon" aria-label="Share or embed" onClick={() => setSharing(true)}>
          <Icon path={SHARE} />
        </button>
      )}
      {sharing && <Share draft={draft} onClose={() => setSharing(false)} />}
    </div>
  );
}
