/** What would give a board its fifth quartile: another tile, a refused word or a word that we lack. */

import type { QuartilesFound } from "../../generated/requests";
import { spelled } from "./board";
import { editTiles } from "./draft";
import { listWord, unlistWord } from "./myWords";

interface Props {
  solved: QuartilesFound;
  /** No word may be given away. */
  hints: boolean;
}

function Repair({ solved: { tiles, repairs }, hints, place }: Props & { place: number }) {
  const { tile, to, word } = repairs[place];
  const mend = () => editTiles(tiles.map((old, at) => (at === tile ? to : old)));
  return (
    <button type="button" class={place ? "offer" : "offer repair"} onClick={mend}>
      <span>
        Change {tiles[tile]} to <b>{to}</b>
        {!hints && [", for ", <b key="word">{word}</b>]}
      </span>
    </button>
  );
}

/** It goes above the words. */
export function BestRepair(props: Props) {
  return (
    <>
      {props.solved.repairs.length > 0 && <Repair {...props} place={0} />}
      {props.solved.refused_quartiles.map((word) => (
        <button key={word} type="button" class="offer repair" onClick={() => unlistWord(word)}>
          <span>
            Take <b>{word}</b> off my refused words
          </span>
        </button>
      ))}
    </>
  );
}

export function OtherRepairs(props: Props) {
  const { repairs, guesses, tiles } = props.solved;
  return (
    <>
      {repairs.length > 1 && <h2>Or is it another slip?</h2>}
      {repairs.map(({ tile, to }, place) => place > 0 && <Repair key={tile + to} {...props} place={place} />)}
      {!props.hints && guesses.length > 0 && (
        <>
          <h2>The tiles left over might spell one of these. Tap it if the game takes it.</h2>
          <div class="row">
            {guesses.map((guess) => (
              <button key={guess.word} type="button" onClick={() => listWord("added", guess.word)}>
                {spelled(guess.tiles, tiles)}
              </button>
            ))}
          </div>
        </>
      )}
    </>
  );
}
