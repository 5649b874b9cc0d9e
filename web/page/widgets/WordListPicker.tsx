/** Chooses a puzzle's word list, and brings in a new one. */

import type { Requests } from "../../generated/requests";
import { Query } from "../solver/query";
import type { Draft } from "../state/draft";
import { embedded } from "../state/host";
import { offerUndo } from "../state/notices";
import { chooseList, removeList, saveList, wordLists } from "../state/wordLists";
import { Choice, FileButton } from "./controls";
import { fits } from "./pickedFile";
import type { Chip } from "./Settings";

export const importing = new Query("word_list");

/** Browsers may drop what a frame on another site stores as soon as they close. */
const WHERE_KEPT = embedded
  ? "Your browser may forget it when you leave this site, so keep the file."
  : "It stays on this device.";

function chooseFor(draft: Draft, name: string): void {
  chooseList(draft.kind, name);
  draft.edit({ word_list: "" });
}

const listInUse = (draft: Draft) => draft.fields.word_list ?? wordLists.value.chosen[draft.kind] ?? "";

/** Removing the chip goes back to the built-in list, and keeps this one on the device. */
export function wordListChip(draft: Draft): Chip | undefined {
  const text = listInUse(draft);
  return text ? { text, remove: () => chooseFor(draft, "") } : undefined;
}

export function WordListPicker({ draft }: { draft: Draft }) {
  const { names } = wordLists.value;
  const { state, response } = importing.answer;
  const inUse = listInUse(draft);
  const choose = (name: string) => chooseFor(draft, name);

  async function bring(file: File) {
    if (!fits(file, importing, "word_list")) return;
    const list = { name: file.name, bytes: await file.arrayBuffer() };
    // Which words a list may hold depends on the tiles.
    const { game, language } = draft.request as Requests["word_list"];
    if (!(await importing.ask({ word_list: list.name, game, language }, { files: [list] }))) return;
    await saveList(list);
    choose(list.name);
  }

  async function remove() {
    importing.supersede();
    const restore = await removeList(inUse);
    choose("");
    offerUndo(`${inUse} is removed.`, () => restore().then(() => choose(inUse)));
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
          <button type="button" onClick={remove}>
            Remove this list
          </button>
        )}
      </div>
      <p class="note" aria-live="polite">
        {state === "working" && "Reading the list…"}
        {state === "done"
          ? response?.message
          : state !== "working" && `A text file, one word a line. ${WHERE_KEPT}`}
      </p>
    </>
  );
}
