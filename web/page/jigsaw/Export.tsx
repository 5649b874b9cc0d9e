/** The layout as text to copy, and as files to save. */

import { useMemo } from "preact/hooks";
import type { JigsawExport, Requests } from "../../generated/requests";
import { copy, saveAs } from "../widgets/output";
import type { Assembly } from "./assembly";
import { picture } from "./drawing";
import { ALWAYS_DRAWN } from "./scene";

const LONGEST_SHOWN = 20_000;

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
            rows={Math.min(rows.length, 6)}
            value={text.trimEnd()}
          />
        </label>
      )}
      <div class="row actions">
        <button type="button" onClick={() => copy(text, "The layout")}>
          Copy names
        </button>
        {rows.length * rows[0].length <= 4 * ALWAYS_DRAWN && (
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
