/** Chooses a puzzle's word list, and brings in a new one. */

import type { ViewProps } from "../puzzle";
import { Errand, type Lane } from "../solver/lane";
import { useStore } from "../state/store";
import { chooseList, keepList, removeList, wordLists } from "../state/wordLists";
import { Choice, FileButton } from "./controls";
import { fits } from "./pickedFile";

export const importing = new Errand<{ message: string }>();

export function WordListPicker<R>({ puzzle, fields, lane }: ViewProps & { lane: Lane<R> }) {
  const { names, chosen } = useStore(wordLists);
  const { state, response } = useStore(importing);
  const inUse = fields.word_list ?? chosen[puzzle.name] ?? "";

  function choose(name: string) {
    chooseList(puzzle.name, name);
    puzzle.draft.edit({ word_list: "" });
  }

  async function bring(file: File) {
    if (!fits(file, importing, "word_list")) return;
    const list = { name: file.name, bytes: await file.arrayBuffer() };
    const keepAndUse = async () => {
      await keepList(list);
      choose(list.name);
      lane.again();
    };
    importing.run({ puzzle: "word_list", word_list: list.name }, keepAndUse, list);
  }

  return (
    <>
      <Choice
        label="Word list"
        name="word_list"
        value={inUse}
        options={[["", "Built-in"], ...names.map((name): [string, string] => [name, name])]}
        onInput={(name) => [importing.cancel(), choose(name)]}
      />
      <div class="row">
        <FileButton label="Load a word list" name="word_list_file" onFile={bring} />
        {names.includes(inUse) && (
          <button type="button" onClick={() => [importing.cancel(), removeList(inUse), choose("")]}>
            Remove this list
          </button>
        )}
      </div>
      <p class="note" aria-live="polite">
        {state === "working" && "Reading the list…"}
        {state === "done"
          ? response?.message
          : state !== "working" && "A text file, one word a line. It stays on this device."}
      </p>
    </>
  );
}
