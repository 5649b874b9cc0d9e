/** The sheet where a scrambled word's reading is chosen, or typed. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { JumbleClue } from "../../generated/requests";
import { Query } from "../solver/query";
import { Problems } from "../widgets/Alert";
import { TextField } from "../widgets/controls";
import { Sheet } from "../widgets/Sheet";

const checking = new Query("jumble");

interface Props {
  place: number;
  clue: JumbleClue;
  words: string[];
  /** With no word, the solver goes back to trying them all. */
  onChoose: (word?: string) => void;
  onClose: () => void;
}

export function Readings({ place, clue: { scramble, word }, words, onChoose, onClose }: Props) {
  const [typed, setTyped] = useState("");
  const { problem } = checking.answer;
  useLayoutEffect(() => () => checking.supersede(), []);

  async function onSubmit(event: Event) {
    event.preventDefault();
    // The empty rows give an error the word's own number.
    const clues = [...Array(place).fill({ scramble: "" }), { scramble, word: typed }];
    const read = typed.trim() && (await checking.ask({ clues }));
    if (read) onChoose(read.clues[place].words[0]);
  }

  return (
    <Sheet title={`${scramble.toUpperCase()} is…`} onClose={onClose}>
      <div class="row readings">
        {words.map((reading) => (
          <button
            key={reading}
            type="button"
            class={reading === word ? "primary" : undefined}
            aria-pressed={reading === word}
            onClick={() => onChoose(reading)}
          >
            {reading}
          </button>
        ))}
        {word && (
          <button type="button" class="quiet" onClick={() => onChoose()}>
            Not sure
          </button>
        )}
      </div>
      <Problems.Provider value={problem ? [{ ...problem, field: "word" }] : []}>
        <form class="row entry-row" onSubmit={onSubmit}>
          <TextField
            label={words.length ? "Or type another word" : "Type the word, if you know it"}
            name="word"
            value={typed}
            onInput={(text) => [setTyped(text), checking.supersede()]}
          />
          <button type="submit">Use it</button>
        </form>
      </Problems.Provider>
    </Sheet>
  );
}
