/** A player's own lists: words that the game refused, and words that it took and we lack. */

import { Query } from "../solver/query";
import { isText, listOf, objectOf } from "../state/checks";
import type { Field } from "../state/link";
import { offerUndo } from "../state/notices";
import { askForLastingStorage, Stored } from "../state/storage";

export const LISTS = ["refused", "added"] as const;

export type List = (typeof LISTS)[number];
type Lists = Record<List, string[]>;

export const MY_WORDS_FIELDS: Field<"my_words">[] = ["refused", "added", "text"];

export const myWords = new Stored<Lists>(
  "quartiles words",
  { refused: [], added: [] },
  objectOf({ refused: listOf(isText), added: listOf(isText) }),
);

export const tidying = new Query("my_words");

/** Puts words in one list, or in neither. */
export function setListed(words: string[], list?: List): void {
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
