/** A board's words, to be ticked off as they are entered in the game. */

import { useState } from "preact/hooks";
import type { QuartilesFound, QuartilesWord } from "../../generated/requests";
import { Fold, Switch } from "../widgets/controls";
import { counted } from "../widgets/output";
import { WordSheet } from "../widgets/WordSheet";
import { MARKS, quartilesOf } from "./board";
import { listWord, unlistWord } from "./MyWords";
import { changeProgress, shortestWay } from "./progress";

const GROUPS = ["", "One tile", "Two tiles", "Three tiles", "Other four-tile words"];
const MOST_SHOWN = 300;

export function Words({ solved, ticked }: { solved: QuartilesFound; ticked: string[] }) {
  const [opened, open] = useState<string>();
  const [shown, setShown] = useState(MOST_SHOWN);
  const { expert, tiles, score } = solved;
  const quartiles = quartilesOf(solved);
  const spelled = (positions: number[]) => positions.map((at) => tiles[at]).join("•");

  const narrowed = shortestWay.value && expert.words.length > 0;
  const isWanted = ({ word }: QuartilesWord) =>
    !narrowed || expert.words.includes(word) || ticked.includes(word);
  const wanted = solved.words.filter((each) => !quartiles.includes(each) && isWanted(each));
  const others = wanted.slice(0, shown);
  const unlikely = others.filter(({ likelihood }) => likelihood === "unlikely");

  const list = (words: QuartilesWord[]) => (
    <ul class="words">
      {words.map((each) => {
        const { word, likelihood } = each;
        const place = quartiles.indexOf(each);
        const done = ticked.includes(word);
        const toggle = () =>
          changeProgress(tiles, (now) => ({
            ticked: done ? now.ticked.filter((other) => other !== word) : [...now.ticked, word],
          }));
        return (
          <li
            key={word}
            data-word={word}
            data-quartile={place < 0 ? undefined : place}
            class={done ? "ticked" : undefined}
          >
            <label class="tick">
              <input type="checkbox" checked={done} aria-label={`Entered ${word}`} onChange={toggle} />
            </label>
            <button type="button" class="word" onClick={() => open(word)}>
              <b>{spelled(each.tiles)}</b>
              {place < 0 ? (
                <small class={likelihood}>{likelihood}</small>
              ) : (
                <i aria-hidden="true">{MARKS[place]}</i>
              )}
              <span class="points">{each.score}</span>
            </button>
            <button
              type="button"
              class="quiet icon"
              aria-label={`The game refused ${word}`}
              title="Refused by the game"
              onClick={() => listWord("refused", word)}
            >
              ✕
            </button>
          </li>
        );
      })}
    </ul>
  );

  return (
    <>
      {solved.refused_quartiles.map((word) => (
        <button key={word} type="button" class="repair" onClick={() => unlistWord(word)}>
          Take <b>{word}</b> off my refused words
        </button>
      ))}
      {quartiles.some(isWanted) && list(quartiles.filter(isWanted))}
      {solved.guesses.length > 0 && (
        <div class="card stack">
          <h2>Left over: {solved.leftover.map((at) => tiles[at]).join(", ")}</h2>
          <p class="note">Their most word-like orders. Tap one that the game takes.</p>
          <div class="row">
            {solved.guesses.map((guess) => (
              <button key={guess.word} type="button" onClick={() => listWord("added", guess.word)}>
                {spelled(guess.tiles)}
              </button>
            ))}
          </div>
        </div>
      )}
      {solved.words.length > 0 && (
        <div class="score">
          <label aria-live="polite">
            <span>
              <b>{score}</b> of {expert.points} ticked{score >= expert.points && ": Expert!"}
            </span>
            <progress value={score} max={expert.points} />
          </label>
          {expert.words.length > 0 && (
            <Switch
              label={`Shortest way (${counted(expert.words.length, "word")})`}
              on={narrowed}
              onChange={(on) => shortestWay.set(on)}
            />
          )}
        </div>
      )}
      {[4, 3, 2, 1].map((size) => {
        const group = others.filter((each) => each.tiles.length === size && each.likelihood !== "unlikely");
        return (
          group.length > 0 && (
            <div key={size}>
              <h2>{GROUPS[size]}</h2>
              {list(group)}
            </div>
          )
        );
      })}
      {unlikely.length > 0 && <Fold title={counted(unlikely.length, "unlikely word")}>{list(unlikely)}</Fold>}
      {wanted.length > shown && (
        <button type="button" onClick={() => setShown(shown + MOST_SHOWN)}>
          Show more
        </button>
      )}
      {opened && <WordSheet word={opened} onClose={() => open(undefined)} />}
    </>
  );
}
