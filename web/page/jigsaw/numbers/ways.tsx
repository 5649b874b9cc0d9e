/** The ways into a jigsaw that is not photographed, and which of them this browser tab has open. */

import { signal } from "@preact/signals";
import { isText, objectOf } from "../../state/checks";
import { embedded } from "../../state/host";
import type { Fields } from "../../state/link";
import { Stored } from "../../state/storage";
import { AS_TYPED, FileButton } from "../../widgets/controls";
import { counted } from "../../widgets/output";
import { draft } from "../puzzle";

/** The pieces as text; or the two steps of the card editor. */
export type Way = "" | "text" | "pictures" | "cards";

const isOpened = objectOf({ way: isText, pieces: isText });
const AT_FIRST = { way: (embedded ? "text" : "") as Way, pieces: "" };
const opened = new Stored("jigsaw way", AT_FIRST, isOpened, embedded ? "memory" : "sessionStorage");

/** A way is open for one text, so a link or a recent puzzle is not hidden by it. */
export const openWay = (): Way =>
  opened.value.pieces === (draft.fields.pieces ?? "") ? opened.value.way : "";

export function goBy(way: Way, pieces = draft.fields.pieces ?? ""): void {
  opened.set({ way, pieces });
}

export const inUse = () => !!draft.fields.pieces || !!openWay();

/** The person began on the stand-in below, and goes on in the real field. */
export const isAboutToType = signal(false);

function startTyping(pieces: string): void {
  isAboutToType.value = true;
  goBy("text", "");
  draft.edit({ pieces });
}

/** A line for the list of recent puzzles. Cards are known by their pictures. */
export function describePieces({ pieces = "" }: Fields): string {
  const lines = pieces.trim().split("\n");
  if (!pieces.startsWith("card,"))
    return `${counted(lines.length, "line")}: ${lines.slice(0, 8).join(" · ")}`;
  const pictures = lines.slice(1).flatMap((line) => line.split(",").slice(1));
  const names = new Set(pictures.map((side) => side.split("/")[0]).filter((name) => name !== "0"));
  return `${counted(lines.length - 1, "card")}: ${[...names].sort().join(", ")}`;
}

export function PiecesFile() {
  const onFile = async (file: File) => (await import("./Numbers")).openFile(file);
  return <FileButton label="Open a file" name="pieces_file" onFile={onFile} />;
}

export function CardsButton() {
  return (
    <button type="button" class="quiet" onClick={() => goBy("cards")}>
      Tap in picture cards
    </button>
  );
}

/** For the empty tab. The second is a real field, so that pieces can be pasted straight in. */
export function NumberWays() {
  return (
    <>
      <CardsButton />
      <textarea
        {...AS_TYPED}
        class="stand-in"
        name="pieces"
        rows={1}
        aria-label="Type or paste pieces"
        placeholder="Type or paste"
        onClick={() => startTyping("")}
        onInput={(event) => startTyping(event.currentTarget.value)}
      />
      <PiecesFile />
    </>
  );
}
