/** The decks on this device: one that is being tapped in, and those of recent puzzles, found by their text. */

import { isNumber, isText, listOf, objectOf, optional } from "../../state/checks";
import { embedded } from "../../state/host";
import { Stored } from "../../state/storage";
import { draft } from "../puzzle";
import { asText, type Deck, NEW_DECK } from "./deck";
import { carryHints } from "./hints";
import { goBy } from "./ways";

/** Twice the recent puzzles that are kept, since some decks are of puzzles that were then replaced. */
const MOST_DECKS = 24;

const isDeck = objectOf({
  pieces: isText,
  pictures: listOf(isText),
  halves: listOf(isText),
  words: listOf(listOf(isText)),
  cards: listOf(listOf(optional(isNumber))),
  card: isNumber,
  side: isNumber,
});
const decks = new Stored<Deck[]>("jigsaw cards", [], listOf(isDeck), embedded ? "memory" : undefined);

const onScreen = (deck: Deck) => deck.pieces === (draft.fields.pieces ?? "");

/** The cards of the puzzle on screen, if they were tapped in. With no puzzle, those that are being. */
export const currentDeck = () => decks.value.find(onScreen);

export function changeDeck(change: (deck: Deck) => Deck): void {
  decks.update((all) => {
    const changed = change(all.find(onScreen) ?? { ...NEW_DECK, pieces: draft.fields.pieces ?? "" });
    const others = all.filter((deck) => !onScreen(deck) && deck.pieces !== changed.pieces);
    return [changed, ...others].filter((deck, at) => at < MOST_DECKS || !deck.pieces);
  });
}

/** Makes the deck the puzzle on screen, which gets it its verdict. */
export function solveDeck(deck: Deck): void {
  const pieces = asText(deck);
  changeDeck(() => ({ ...deck, pieces }));
  carryHints(deck.pieces, pieces);
  // Whole pictures with names such as `1a` and `1b` would otherwise be taken for halves.
  draft.edit({ pieces, match: deck.halves.length ? "" : "colors", solution: "" });
  goBy("");
}
