/** Files that a person picks or drops. */

import { effect, untracked } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Query } from "../solver/query";

/** Checked here as well as in Python, because a file is in memory before Python sees it. */
const MOST_MEGABYTES = 50;

/** Whether the file is small enough to read. If it is not, the query says so. */
export function fits(file: Blob, query: Query, field: string): boolean {
  query.supersede();
  if (file.size <= MOST_MEGABYTES * 1e6) return true;
  query.refuse(`That file is over the limit of ${MOST_MEGABYTES} MB. Use a smaller one.`, field);
  return false;
}

const decoding = new Query("text");

/** The file's text, as Python reads it. Until then `query` is working and, if there is none, it says why. */
export async function readText(file: File, query: Query, field: string): Promise<string | undefined> {
  if (!fits(file, query, field)) return undefined;
  const files = [{ name: file.name, bytes: await file.arrayBuffer() }];
  const asked = decoding.ask({ file: file.name }, { files });
  const stop = effect(() => {
    const { state, problem } = decoding.answer;
    untracked(() =>
      query.supersede({
        state: state === "done" ? "idle" : state,
        problem: problem && { ...problem, field },
      }),
    );
  });
  return (await asked.finally(stop))?.text;
}

/** Takes files that are dropped or pasted anywhere on the page. */
export function useDroppedFile(onFile: (first: File, all: File[]) => void): void {
  useEffect(() => {
    const take = (event: Event, from: DataTransfer | null) => {
      if (!from?.files.length) return;
      event.preventDefault();
      onFile(from.files[0], [...from.files]);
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
