/** Chooses a puzzle's word list, and brings in a new one. */

import { Query } from "../solver/query";
import type { Draft } from "../state/draft";
import { chooseList, removeList, saveList, wordLists } from "../state/wordLists";
import { Choice, FileButton } from "./controls";
import { fits } from "./pickedFile";

export const importing = new Query("word_list");

export function WordListPicker({ draft }: { draft: Draft }) {
  const { names, chosen } = wordLists.value;
  const { state, response } = importing.answer;
  const inUse = draft.fields.word_list ?? chosen[draft.kind] ?? "";

  function choose(name: string) {
    chooseList(draft.kind, name);
    draft.edit({ word_list: "" });
  }

  async function bring(file: File) {
    if (!fits(file, importing, "word_list")) return;
    const list = { name: file.name, bytes: await file.arrayBuffer() };
    if (!(await importing.ask({ word_list: list.name }, { files: [list] }))) return;
    await saveList(list);
    choose(list.name);
  }

  return (
    <>
      <Choice
        label="Word list"
        name="word_list"
        value={inUse}
        options={[["", "Built-in"], ...names.map((name): [string, string] => [name, name])]}
        onInput={(name) => [importing.supersede(), choose(name)]}
      />
      <div class="row">
        <FileButton label="Load a word list" name="word_list_file" onFile={bring} />
        {names.includes(inUse) && (
          <button type="button" onClick={() => [importing.supersede(), removeList(inUse), choose("")]}>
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
