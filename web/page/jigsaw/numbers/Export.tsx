/** The layout as text to copy, and as files to save. */

import { useMemo } from "preact/hooks";
import { Query, useAnswer } from "../../solver/query";
import { Alert } from "../../widgets/Alert";
import { copy, saveAs } from "../../widgets/output";
import { Sheet } from "../../widgets/Sheet";
import type { Assembly } from "../assembly";
import { picture } from "../drawing";

/** A longer text is slow to lay out, and is only ever copied or saved. */
const LONGEST_SHOWN = 20_000;
/** Enough to see what the text is. The rest scrolls. */
const MOST_LINES_SHOWN = 6;
/** The SVG is made in one go, and one of more places would hold the page up for seconds. */
const MOST_PLACES_SAVED = 40_000;

export const exporting = new Query("export_jigsaw");

export function Export({ assembly, onClose }: { assembly: Assembly; onClose: () => void }) {
  const { rows, holes } = assembly;
  const request = useMemo(
    () => ({
      names: rows.map((row) => row.map((piece) => piece?.name ?? null)),
      turns: rows.map((row) => row.map((piece) => piece?.turns ?? 0)),
    }),
    [rows],
  );
  const { response, stale, problem } = useAnswer(exporting, request);
  const { text = "", csv = "" } = (!stale && response) || {};
  const svg = () => new XMLSerializer().serializeToString(picture(rows, holes, assembly));
  return (
    <Sheet title="Export" onClose={onClose}>
      {text.length <= LONGEST_SHOWN && (
        <label class="field">
          From top left to bottom right
          <textarea
            readOnly
            name="layout"
            wrap="off"
            rows={Math.min(rows.length, MOST_LINES_SHOWN)}
            value={text.trimEnd()}
          />
        </label>
      )}
      {request.turns.some((row) => row.some(Boolean)) && (
        <p class="note">+1 is a quarter turn right, +2 a half turn, and +3 a quarter turn left.</p>
      )}
      <Alert problem={problem} />
      <button
        type="button"
        class="primary"
        disabled={!text}
        onClick={() => [onClose(), copy(text, "The layout")]}
      >
        Copy
      </button>
      <div class="others">
        {rows.length * rows[0].length <= MOST_PLACES_SAVED && (
          <button type="button" onClick={() => saveAs("jigsaw.svg", svg(), "image/svg+xml")}>
            Save picture
          </button>
        )}
        <button type="button" disabled={!csv} onClick={() => saveAs("jigsaw.csv", csv, "text/csv")}>
          Save CSV
        </button>
      </div>
    </Sheet>
  );
}
