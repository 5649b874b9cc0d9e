/** The sheet that gives this puzzle as a link or an embed. */

import { useState } from "preact/hooks";
import type { Draft } from "../state/draft";
import { home } from "../state/host";
import { type Fields, toLink } from "../state/link";
import { copy, saveAs } from "./output";
import { Sheet } from "./Sheet";

export function Share({ draft, onClose }: { draft: Draft; onClose: () => void }) {
  const [whole, setWhole] = useState(false);
  const link = toLink(draft.kind, draft.fields);
  const puzzle = whole ? "" : ` data-puzzle="${(link ?? draft.kind).replace(/&/g, "&amp;")}"`;
  const code = `<script src="${home}embed.js"${puzzle}></script>`;
  const copyAndClose = (text: string, what: string) => () => copy(text, what).then(onClose);
  const [longest] = Object.values(draft.fields).sort((a, b) => b.length - a.length);
  const save = () => saveAs(`${draft.kind}.txt`, longest, "text/plain");
  return (
    <Sheet title="Share" onClose={onClose}>
      {link ? (
        <button type="button" class="primary" onClick={copyAndClose(`${home}#${link}`, "Link")}>
          Copy link
        </button>
      ) : (
        <>
          <p>
            This puzzle is too big for a link. Save it as a file and send that, with any rules that you set.
          </p>
          <button type="button" class="primary" onClick={save}>
            Save as a file
          </button>
        </>
      )}
      {link && (draft.request as Fields).word_list && (
        <p class="note">Your word list stays on this device, so other people may get other words.</p>
      )}
      {draft.fields.pictures && (
        <p class="note">Your photographs stay on this device, and are not in the link.</p>
      )}
      <label class="field">
        {link || whole ? "On your own site" : "On your own site, empty: this puzzle is too big to go with it"}
        <textarea readOnly rows={3} value={code} />
      </label>
      <div class="row">
        <button type="button" onClick={copyAndClose(code, "Embed code")}>
          Copy embed code
        </button>
        <label class="switch">
          <input type="checkbox" checked={whole} onChange={() => setWhole(!whole)} />
          All the puzzles
        </label>
      </div>
    </Sheet>
  );
}
