/** The sheet that gives this puzzle as a link or an embed. */

import { useState } from "preact/hooks";
import { home } from "../state/host";
import { copy } from "../widgets/output";
import { Sheet } from "../widgets/Sheet";
import { current, currentLink } from "./navigation";

export function Share({ onClose }: { onClose: () => void }) {
  const [whole, setWhole] = useState(false);
  const link = currentLink();
  const puzzle = whole ? "" : ` data-puzzle="${(link ?? current.value.draft.kind).replace(/&/g, "&amp;")}"`;
  const code = `<script src="${home}embed.js"${puzzle}></script>`;
  const copyAndClose = (text: string, what: string) => () => copy(text, what).then(onClose);
  return (
    <Sheet title="Share" onClose={onClose}>
      {link ? (
        <button type="button" class="primary" onClick={copyAndClose(`${home}#${link}`, "Link")}>
          Copy link
        </button>
      ) : (
        <p>This puzzle is too big for a link. Send its text as a file.</p>
      )}
      <label class="field">
        On your own site
        <textarea readOnly rows={3} value={code} />
      </label>
      <div class="row">
        <button type="button" onClick={copyAndClose(code, "Embed code")}>
          Copy embed code
        </button>
        <label class="switch">
          <input type="checkbox" checked={whole} onChange={() => setWhole(!whole)} />
          All four puzzles
        </label>
      </div>
    </Sheet>
  );
}
