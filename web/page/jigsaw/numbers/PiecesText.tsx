/** The pieces as text, and the way to a line that is wrong. */

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Alert, useInvalid, useOtherProblem } from "../../widgets/Alert";
import { AS_TYPED, noAutocorrect } from "../../widgets/controls";
import { isAboutToType } from "./ways";

/** Browsers are slow to lay out more text than this, so it stays shut until it is asked for. */
const LONGEST_SHOWN = 40_000;

/** They are slow even to hold this much. */
const LONGEST_HELD = 500_000;

const wantedLine = signal(0);

export function goToLine(line: number): void {
  wantedLine.value = line;
}

function selectLine(area: HTMLTextAreaElement, line: number): void {
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  area.scrollTop = ((line - 2) * area.scrollHeight) / lines.length;
}

export function PiecesText({ text, onType }: { text: string; onType: (text: string) => void }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [opened, setOpened] = useState("");
  const line = wantedLine.value;
  const problem = useOtherProblem(["name", "sides"]);
  const shut = text.length > LONGEST_SHOWN && opened !== text && !line;
  useLayoutEffect(() => {
    noAutocorrect(box.current);
    if (isAboutToType.value && !shut) {
      box.current?.focus();
      box.current?.setSelectionRange(text.length, text.length);
    }
    isAboutToType.value = false;
  }, []);
  useLayoutEffect(() => {
    if (!line || !box.current) return;
    selectLine(box.current, line);
    setOpened(text);
    wantedLine.value = 0;
  }, [line]);
  return (
    <>
      <label class="field" hidden={shut}>
        Pieces: name, left, top, right, bottom
        <textarea
          {...AS_TYPED}
          {...useInvalid("pieces")}
          ref={box}
          name="pieces"
          rows={3}
          wrap="off"
          placeholder={"A 0 0 1 0\nB -1 0 0 0"}
          value={shut && text.length > LONGEST_HELD ? "" : text}
          onInput={({ currentTarget: { value } }) => [setOpened(value), onType(value)]}
        />
      </label>
      {shut && (
        <button type="button" onClick={() => setOpened(text)}>
          Edit the text ({Math.round(text.length / 1000)} KB)
        </button>
      )}
      <Alert problem={problem}>
        {problem?.line && (
          <button type="button" onClick={() => goToLine(problem.line ?? 1)}>
            Go to line {problem.line}
          </button>
        )}
      </Alert>
    </>
  );
}
