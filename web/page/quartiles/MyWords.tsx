/** A player's own lists: words that the game refused, and words that it took and we lack. */

import { useState } from "preact/hooks";
import { Errand } from "../solver/lane";
import { notify } from "../state/notices";
import { isText, listOf, objectOf, stored } from "../state/storage";
import { useStore } from "../state/store";
import { FieldAlert } from "../widgets/Alert";
import { FileButton, Fold, TextField } from "../widgets/controls";
import { saveAs } from "../widgets/output";
import { readText } from "../widgets/pickedFile";

type List = "refused" | "added";
type Lists = Record<List, string[]>;

export const MY_WORDS_FIELDS = ["refused", "added", "text"];

export const myWords = stored<Lists>(
  "quartiles words",
  { refused: [], added: [] },
  objectOf({ refused: listOf(isText), added: listOf(isText) }),
);

export const tidying = new Errand<Lists & { text: string }>();

function setListed(word: string, list?: List): void {
  const relisted = (name: List) => [
    ...myWords.value[name].filter((other) => other !== word),
    ...(name === list ? [word] : []),
  ];
  myWords.set({ refused: relisted("refused"), added: relisted("added") });
}

/** Lists a word that came from Python, and so needs no reading. */
export function listWord(list: List, word: string): void {
  const before = (["refused", "added"] as const).find((name) => myWords.value[name].includes(word));
  setListed(word, list);
  const action = { label: "Undo", run: () => setListed(word, before) };
  notify(`“${word}” is now among your ${list} words.`, { action });
}

function WordList({ list, label }: { list: List; label: string }) {
  const lists = useStore(myWords);
  const [typed, setTyped] = useState("");
  function onSubmit(event: Event) {
    event.preventDefault();
    tidying.run({ puzzle: "my_words", [list]: [typed] }, (read) => {
      for (const word of read[list]) setListed(word, list);
      setTyped("");
    });
  }
  return (
    <>
      <form class="row entry-row" onSubmit={onSubmit}>
        <TextField
          label={label}
          name={list}
          value={typed}
          onInput={(text) => [setTyped(text), tidying.cancel()]}
        />
        <button type="submit">{list === "added" ? "Add" : "Refuse"}</button>
      </form>
      {lists[list].length > 0 && (
        <div class="row scrolling">
          {lists[list].map((word) => (
            <button key={word} type="button" aria-label={`Remove ${word}`} onClick={() => setListed(word)}>
              {word} ✕
            </button>
          ))}
        </div>
      )}
    </>
  );
}

export function MyWords() {
  const lists = useStore(myWords);
  const count = lists.refused.length + lists.added.length;

  const save = () =>
    tidying.run({ puzzle: "my_words", ...lists }, ({ text }) =>
      saveAs("quartiles-words.txt", text, "text/plain"),
    );

  async function load(file: File) {
    const text = await readText(file, tidying, "text");
    if (text === undefined) return;
    tidying.run({ puzzle: "my_words", text, ...lists }, ({ refused, added }) => {
      myWords.set({ refused, added });
      notify(`You now have ${refused.length} refused and ${added.length} added.`);
    });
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
    </Fold>
  );
}
