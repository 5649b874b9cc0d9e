/** The layout as text to copy, and as files to save. */

import { useMemo } from "preact/hooks";
import type { JigsawExport, Requests } from "../../../generated/requests";
import { copy, saveAs } from "../../widgets/output";
import type { Assembly } from "../assembly";
import { picture } from "../drawing";

/** A longer text is slow to lay out, and is only ever copied or saved. */
const LONGEST_SHOWN = 20_000;
/** Enough to see what the text is. The rest scrolls. */
const MOST_LINES_SHOWN = 6;
/** The SVG is made in one go, and one of more places would hold the page up for seconds. */
const MOST_PLACES_SAVED = 40_000;

export function useExportRequest(assembly?: Assembly): Requests["export_jigsaw"] | null {
  return useMemo(() => {
    const names = assembly?.rows.map((row) => row.map((piece) => piece?.name ?? null));
    return names?.length ? { names } : null;
  }, [assembly]);
}

export function Export({
  assembly,
  exported: { text, csv },
}: {
  assembly: Assembly;
  exported: JigsawExport;
}) {
  const { rows, holes } = assembly;
  const svg = () => new XMLSerializer().serializeToString(picture(rows, holes, assembly));
  return (
    <>
      {text.length <= LONGEST_SHOWN && (
        <label class="field">
          Names, from top left to bottom right
          <textarea
            readOnly
            name="layout"
            wrap="off"
            rows={Math.min(rows.length, MOST_LINES_SHOWN)}
            value={text.trimEnd()}
          />
        </label>
      )}
      <div class="row actions">
        <button type="button" onClick={() => copy(text, "The layout")}>
          Copy names
        </button>
        {rows.length * rows[0].length <= MOST_PLACES_SAVED && (
          <button type="button" onClick={() => saveAs("jigsaw.svg", svg(), "image/svg+xml")}>
            Save SVG
          </button>
        )}
        <button type="button" onClick={() => saveAs("jigsaw.csv", csv, "text/csv")}>
          Save CSV
        </button>
      </div>
    </>
  );
}
