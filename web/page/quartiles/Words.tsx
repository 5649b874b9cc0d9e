/** A board's words, to be ticked off as they are entered in the game. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { QuartilesFound, QuartilesWord } from "../../generated/requests";
import { Switch } from "../widgets/controls";
import { counted } from "../widgets/output";
import { WordSheet } from "../widgets/WordSheet";
import { MARKS, quartilesOf, spelled } from "./board";
import { listWord } from "./myWords";
import { shortestWay } from "./progress";
import { Score, Tick } from "./Rows";

/** A board of single letters has thousands of words, which are slow to draw at once. */
const MOST_SHOWN = 300;

interface Props {
  solved: QuartilesFound;
  ticked: string[];
  /** What goes under the quartiles. */
  children: ComponentChildren;
}

export function Words({ solved, ticked, children }: Props) {
  const [opened, open] = useState<string>();
  const [shown, setShown] = useState(MOST_SHOWN);
  const [withUnlikely, setWithUnlikely] = useState(false);
  const { expert, tiles } = solved;
  const quartiles = quartilesOf(solved);

  const narrowed = shortestWay.value && expert.words.length > 0;
  const isWanted = ({ word }: QuartilesWord) =>
    !narrowed || expert.words.includes(word) || ticked.includes(word);
  const wanted = solved.words.filter((each) => !quartiles.includes(each) && isWanted(each));
  const others = wanted.slice(0, shown);
  const unlikely = others.filter(({ likelihood }) => likelihood === "unlikely");
  const worthTrying = others.filter(({ likelihood }) => likelihood !== "unlikely");
  // What the game has taken is not to be hidden, however rare.
  const unlikelyShown = unlikely.filter(({ word }) => withUnlikely || ticked.includes(word));

  function row(each: QuartilesWord) {
    const { word, likelihood } = each;
    const place = quartiles.indexOf(each);
    const done = ticked.includes(word);
    return (
      <li
        key={word}
        data-word={word}
        data-quartile={place < 0 ? undefined : place}
        class={done ? "ticked" : undefined}
      >
        <Tick {...{ word, tiles }} ticked={done} />
        <button type="button" class="word" onClick={() => open(word)}>
          <b>{spelled(each.tiles, tiles)}</b>
          {place >= 0 && <i aria-hidden="true">{MARKS[place]}</i>}
          {likelihood === "possible" && !done && <small>maybe</small>}
        </button>
      </li>
    );
  }

  const group = (title: string, words: QuartilesWord[]) =>
    words.length > 0 && (
      <div key={title}>
        <h2>{title}</h2>
        <ul class="words">{words.map(row)}</ul>
      </div>
    );

  return (
    <>
      <ul class="words five">{quartiles.filter(isWanted).map(row)}</ul>
      {children}
      {solved.words.length > 0 && (
        <Score solved={solved}>
          {expert.words.length > 0 && (
            <Switch label="Shortest way" on={narrowed} onChange={(on) => shortestWay.set(on)} />
          )}
        </Score>
      )}
      {[...new Set(worthTrying.map(({ score }) => score))].map((points) =>
        group(
          counted(points, "point"),
          worthTrying.filter(({ score }) => score === points),
        ),
      )}
      {group("Rare words, which the game seldom takes", unlikelyShown)}
      {unlikely.length > unlikelyShown.length && (
        <button type="button" class="quiet more" onClick={() => setWithUnlikely(true)}>
          Show {counted(unlikely.length - unlikelyShown.length, "rare word")}
        </button>
      )}
      {wanted.length > shown && (
        <button type="button" class="quiet more" onClick={() => setShown(shown + MOST_SHOWN)}>
          Show more
        </button>
      )}
      {opened && (
        <WordSheet word={opened} onClose={() => open(undefined)}>
          <button type="button" onClick={() => [open(undefined), listWord("refused", opened)]}>
            The game refused {opened}
          </button>
        </WordSheet>
      )}
    </>
  );
}
