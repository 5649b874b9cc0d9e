/** The player's own lists, as they are edited, saved and loaded in Settings. */

import { useState } from "preact/hooks";
import { embedded } from "../state/host";
import { notify } from "../state/notices";
import { FieldAlert } from "../widgets/Alert";
import { FileButton, TextField } from "../widgets/controls";
import { saveAs } from "../widgets/output";
import { readText } from "../widgets/pickedFile";
import { LISTS, type List, myWords, setListed, tidying, unlistWord } from "./myWords";

function WordList({ list, label }: { list: List; label: string }) {
  const lists = myWords.value;
  const [typed, setTyped] = useState("");
  async function onSubmit(event: Event) {
    event.preventDefault();
    const read = await tidying.ask({ [list]: [typed] });
    if (!read) return;
    setListed(read[list], list);
    setTyped("");
  }
  return (
    <>
      <form class="row entry-row" onSubmit={onSubmit}>
        <TextField
          label={label}
          name={list}
          value={typed}
          onInput={(text) => [setTyped(text), tidying.supersede()]}
        />
        <button type="submit">{list === "added" ? "Add" : "Refuse"}</button>
      </form>
      {lists[list].length > 0 && (
        <div class="row scrolling">
          {lists[list].map((word) => (
            <button key={word} type="button" aria-label={`Remove ${word}`} onClick={() => unlistWord(word)}>
              {word} ✕
            </button>
          ))}
        </div>
      )}
    </>
  );
}

export function ListSettings() {
  const lists = myWords.value;
  const count = lists.refused.length + lists.added.length;

  async function save() {
    const read = await tidying.ask(lists);
    if (read) saveAs("quartiles-words.txt", read.text, "text/plain");
  }

  async function load(file: File) {
    const text = await readText(file, tidying, "text");
    const read = text !== undefined && (await tidying.ask({ text, ...myWords.value }));
    if (!read) return;
    for (const list of LISTS) setListed(read[list], list);
    notify(`You now have ${read.refused.length} refused and ${read.added.length} added.`);
  }

  return (
    <>
      <h3>My words{count > 0 && `: ${lists.refused.length} refused, ${lists.added.length} added`}</h3>
      <WordList list="added" label="A word that we lack" />
      <WordList list="refused" label="A word that the game refused" />
      <div class="row">
        <button type="button" onClick={save}>
          Save to a file
        </button>
        <FileButton label="Load a file" name="my_words_file" onFile={load} />
      </div>
      <FieldAlert field="text" />
      {embedded && <p class="note">Your browser may forget these when you leave this site, so save them.</p>}
    </>
  );
}
