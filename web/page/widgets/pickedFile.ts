/** Files that a person picks or drops. */

import { useEffect } from "preact/hooks";
import type { Query } from "../solver/query";

/** Checked here as well as in Python, because a file is in memory before Python sees it. */
const MOST_MEGABYTES = 50;

/** Whether the file is small enough to read. If it is not, the query says so. */
export function fits(file: Blob, query: Query, field: string): boolean {
  query.supersede();
  if (file.size <= MOST_MEGABYTES * 1e6) return true;
  query.refuse(`That file is over the limit of ${MOST_MEGABYTES} MB. Use a smaller one.`, field);
  return false;
}

/** The file's text. If there is none to be had, the query says why. */
export async function readText(file: Blob, query: Query, field: string): Promise<string | undefined> {
  if (!fits(file, query, field)) return undefined;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    query.refuse("That file is not UTF-8 text. Save it as plain text or CSV, in UTF-8.", field);
    return undefined;
  }
}

/** Takes a file that is dropped or pasted anywhere on the page. */
export function useDroppedFile(onFile: (file: File) => void): void {
  useEffect(() => {
    const take = (event: Event, from: DataTransfer | null) => {
      if (!from?.files.length) return;
      event.preventDefault();
      onFile(from.files[0]);
    };
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener(
      "dragover",
      (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
      { signal },
    );
    addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
    // A spreadsheet copies its cells as text and as a picture, and the text is what is meant.
    addEventListener(
      "paste",
      (event) => event.clipboardData?.getData("text").includes("\n") || take(event, event.clipboardData),
      { signal },
    );
    return () => listening.abort();
  }, [onFile]);
}
