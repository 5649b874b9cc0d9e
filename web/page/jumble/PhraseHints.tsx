/** The best phrase, given away a little at a time: its letters, each word's first, and then the rest. */

import { hintsOn, takeHint } from "./hints";
import { Letters } from "./Phrases";

interface Props {
  /** The boxed words, and the same with the printed ones among them. */
  phrase: string;
  printed: string;
}

export function PhraseHints({ phrase, printed }: Props) {
  const about = `${phrase}.`;
  const taken = hintsOn(about);
  const boxed = phrase.split(" ");
  const places = boxed.flatMap((word, which) => [...word].map((_, at) => ({ which, at })));
  const inTurn = [...places.filter(({ at }) => at === 0), ...places.filter(({ at }) => at > 0)];
  const given = inTurn.slice(0, Math.max(taken - 1, 0));
  const isWhole = given.length === places.length;

  let next = 0;
  const words = printed.split(" ").map((word) => {
    if (word !== boxed[next]) return word;
    const mine = given.filter(({ which }) => which === next);
    next += 1;
    return [...word].map((letter, place) => (
      <kbd key={place}>{mine.some(({ at }) => at === place) && letter}</kbd>
    ));
  });

  return (
    <>
      <p class="hinted" aria-live="polite" data-phrase={isWhole ? phrase : undefined}>
        {words.map((word, at) => (
          <span key={at}>{word}</span>
        ))}
      </p>
      <button
        type="button"
        class="primary"
        aria-disabled={isWhole}
        onClick={() => isWhole || takeHint(about)}
      >
        {taken ? "Place a letter" : "Show the circled letters"}
      </button>
      {taken > 0 && <Letters label="Letters" letters={[...boxed.join("")].sort()} />}
      <p class="note">Hints follow our best guess, which a pun can beat. Words that you know improve it.</p>
    </>
  );
}
