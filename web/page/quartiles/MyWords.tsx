/** A player's own lists: words that the game refused, and words that it took and we lack. */

import { useState } from "preact/hooks";
import { Query } from "../solver/query";
import { isText, listOf, objectOf } from "../state/checks";
import { embedded } from "../state/host";
import type { Field } from "../state/link";
import { notify, offerUndo } from "../state/notices";
import { askForLastingStorage, Stored } from "../state/storage";
import { FieldAlert } from "../widgets/Alert";
import { FileButton, Fold, TextField } from "../widgets/controls";
import { saveAs } from "../widgets/output";
import { readText } from "../widgets/pickedFile";

const LISTS = ["refused", "added"] as const;

type List = (typeof LISTS)[number];
type Lists = Record<List, string[]>;

export const MY_WORDS_FIELDS: Field<"my_words">[] = ["refused", "added", "text"];

export const myWords = new Stored<Lists>(
  "quartiles words",
  { refused: [], added: [] },
  objectOf({ refused: listOf(isText), added: listOf(isText) }),
);

export const tidying = new Query("my_words");

/** Puts words in one list, or in neither. */
function setListed(words: string[], list?: List): void {
  const moved = new Set(words);
  const relisted = (lists: Lists, name: List) => [
    ...lists[name].filter((other) => !moved.has(other)),
    ...(name === list ? moved : []),
  ];
  myWords.update((lists) => ({ refused: relisted(lists, "refused"), added: relisted(lists, "added") }));
  askForLastingStorage();
}

const listWith = (word: string) => LISTS.find((name) => myWords.value[name].includes(word));

/** Lists a word that came from Python, and so needs no reading. */
export function listWord(list: List, word: string): void {
  const before = listWith(word);
  setListed([word], list);
  offerUndo(`“${word}” is now among your ${list} words.`, () => setListed([word], before));
}

export function unlistWord(word: string): void {
  const before = listWith(word);
  setListed([word]);
  offerUndo(`“${word}” is no longer among your ${before} words.`, () => setListed([word], before));
}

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

export function MyWords() {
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
    <Fold
      title="My words"
      note={count ? `${lists.refused.length} refused, ${lists.added.length} added` : ""}
      fields={MY_WORDS_FIELDS}
    >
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
    </Fold>
  );
}
