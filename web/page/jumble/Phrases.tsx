/** The final answer: the best phrase and its runners-up, and the words that may help when there is none. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { JumbleCracked } from "../../generated/requests";
import { WordSheet } from "../widgets/WordSheet";

/** The best and five runners-up. */
const FIRST_SHOWN = 6;

export function Letters({ label, letters }: { label: string; letters: string[] }) {
  return (
    <p class="letters">
      <span class="note">{label}</span>
      {letters.map((letter, at) => (
        <kbd key={at}>{letter}</kbd>
      ))}
    </p>
  );
}

export function Phrases({ cracked }: { cracked: JumbleCracked }) {
  const { clues, phrases, printed, letters, remaining, leftover_words } = cracked;
  const [opened, open] = useState<string>();
  /** The letters whose every phrase was asked for. */
  const [allFor, showAllFor] = useState<string>();
  const shown = allFor === letters ? printed : printed.slice(0, FIRST_SHOWN);
  const list = useRef<HTMLOListElement>(null);
  // More gives way to the first phrase that it brought.
  useLayoutEffect(() => list.current?.children[FIRST_SHOWN]?.querySelector("button")?.focus(), [allFor]);
  const tappable = (word: string, at: number) => (
    <button key={at} type="button" data-word={word} onClick={() => open(word)}>
      {word}
    </button>
  );
  const group = (title: string, words: string[]) =>
    words.length > 0 && (
      <div>
        <h2>{title}</h2>
        <div class="loose-words">{words.map(tappable)}</div>
      </div>
    );
  return (
    <>
      <ol class="phrases" ref={list}>
        {shown.map((phrase, at) => (
          <li key={phrase} data-phrase={phrases[at]}>
            {phrase.split(" ").flatMap((word, place) => [tappable(word, place), " "])}
          </li>
        ))}
      </ol>
      {shown.length < printed.length && (
        <button type="button" class="quiet more" onClick={() => showAllFor(letters)}>
          More
        </button>
      )}
      {remaining && (
        <Letters label={remaining === letters ? "Letters" : "Letters left"} letters={[...remaining]} />
      )}
      {group("Words in those letters", leftover_words)}
      {group(
        "Look up a word",
        clues.flatMap(({ words }) => words),
      )}
      {opened && <WordSheet word={opened} onClose={() => open(undefined)} />}
    </>
  );
}
