/** The card editor's first step: what is on the cards. */

import { Query } from "../../solver/query";
import { MainAlert } from "../../widgets/Alert";
import { AS_TYPED, noAutocorrect } from "../../widgets/controls";
import { type Deck, goOn } from "./deck";
import { changeDeck } from "./decks";
import { goBy } from "./ways";

export const naming = new Query("card_sides");

const SUGGESTIONS = ["cat", "dog", "owl", "fox"];
const JOINS: [string, string[]][] = [
  ["Head meets tail", ["head", "tail"]],
  ["Top meets bottom", ["top", "bottom"]],
  ["Same meets same", []],
];

function change(part: Partial<Deck>): void {
  naming.supersede();
  changeDeck((deck) => ({ ...deck, ...part }));
}

export function Naming({ deck }: { deck: Deck }) {
  const { pictures, halves } = deck;

  async function onSubmit(event: Event) {
    event.preventDefault();
    const named = await naming.ask({ pictures, halves: halves.length ? [halves[0], halves[1]] : undefined });
    if (!named) return;
    changeDeck((deck) => goOn({ ...deck, words: named.sides }));
    goBy("cards");
  }

  /** A phone's Enter key is how people get from one name to the next. */
  function onKeyDown(event: KeyboardEvent) {
    const next = (event.target as Element).nextElementSibling;
    if (event.key !== "Enter" || event.isComposing || !(next instanceof HTMLInputElement)) return;
    event.preventDefault();
    next.focus();
  }

  function addPicture(event: Event) {
    const fields = (event.currentTarget as HTMLButtonElement).form?.querySelector(".columns");
    change({ pictures: [...pictures, ""] });
    queueMicrotask(() => (fields?.lastElementChild as HTMLElement | null)?.focus());
  }

  return (
    <form class="card-editor naming stack" onSubmit={onSubmit}>
      <h2 tabIndex={-1}>What pictures are on the cards?</h2>
      <div class="columns">
        {pictures.map((picture, at) => (
          <input
            key={at}
            {...AS_TYPED}
            ref={noAutocorrect}
            name="picture"
            aria-label={`Picture ${at + 1}`}
            placeholder={SUGGESTIONS[at] ? `such as ${SUGGESTIONS[at]}` : "another"}
            enterKeyHint={at < pictures.length - 1 ? "next" : "go"}
            value={picture}
            onKeyDown={onKeyDown}
            onInput={({ currentTarget: { value } }) =>
              change({ pictures: pictures.map((old, other) => (other === at ? value : old)) })
            }
          />
        ))}
      </div>
      <div class="others">
        <button type="button" onClick={addPicture}>
          Add a picture
        </button>
      </div>
      <fieldset class="card-joins">
        <legend>How do two cards match?</legend>
        {JOINS.map(([label, those]) => (
          <label key={label} class="button">
            <input
              class="unseen"
              type="radio"
              name="halves"
              checked={String(those) === String(halves)}
              onChange={() => change({ halves: those })}
            />
            {label}
          </label>
        ))}
      </fieldset>
      <button type="submit" class="primary large">
        Next
      </button>
      <MainAlert except={[]} />
      {!deck.pieces && (
        <div class="others">
          <button type="button" onClick={() => goBy("")}>
            Not a card puzzle
          </button>
        </div>
      )}
    </form>
  );
}
