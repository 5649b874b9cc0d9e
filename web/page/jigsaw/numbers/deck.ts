/** Cards as they are tapped in. A deck is plain data, and each change gives a new one. */

/** A side as the key that was tapped: 2 × the picture + the half. Renaming a picture then changes no card. */
export type Key = number;
export const PLAIN_EDGE: Key = -1;

/** Clockwise from the top, which is the order that a person goes round a card in. */
export type Card = (Key | null)[];
export const CLOCKWISE = ["top", "right", "bottom", "left"];

export interface Deck {
  /** The text that it was last solved as. Empty until then. */
  pieces: string;
  /** As typed. There are no halves if equal sides meet. */
  pictures: string[];
  halves: string[];
  /** Python's words for each picture's sides. Empty until the pictures are named. */
  words: string[][];
  cards: Card[];
  /** Where the next key goes. The card may be the one after the last. */
  card: number;
  side: number;
}

export const NEW_DECK: Deck = {
  pieces: "",
  pictures: ["", "", "", ""],
  halves: ["head", "tail"],
  words: [],
  cards: [],
  card: 0,
  side: 0,
};

const BLANK: Card = [null, null, null, null];

export const keyOf = (picture: number, half: number): Key => 2 * picture + half;

/** A card's sides as words. One is empty if it is not filled in, or its picture's name has been deleted. */
export function wordsOn({ words, cards }: Deck, card: number): string[] {
  return (cards[card] ?? BLANK).map((key) => {
    if (key === null) return "";
    const halves = words[Math.floor(key / 2)] ?? [];
    return key === PLAIN_EDGE ? "0" : (halves[key % halves.length] ?? "");
  });
}

export const isWhole = (deck: Deck, card: number) => wordsOn(deck, card).every(Boolean);

/** Goes to a card's first empty side or, if it is whole, to its top. */
export function goTo(deck: Deck, card: number): Deck {
  return { ...deck, card, side: Math.max(0, wordsOn(deck, card).indexOf("")) };
}

/** Goes to the first card that is not finished, which may be a new one. */
export function goOn(deck: Deck): Deck {
  const unfinished = deck.cards.findIndex((_, card) => !isWhole(deck, card));
  return goTo(deck, unfinished < 0 ? deck.cards.length : unfinished);
}

function withSide(deck: Deck, key: Key | null): Deck {
  const cards = [...deck.cards];
  cards[deck.card] = (cards[deck.card] ?? BLANK).map((old, side) => (side === deck.side ? key : old));
  if (cards.at(-1)?.every((key) => key === null)) cards.pop();
  return { ...deck, cards };
}

/** Fills the side and moves on. A correction stays where it is, so that a stray tap spoils no other side. */
export function fill(deck: Deck, key: Key): Deck {
  const filled = withSide(deck, key);
  if (isWhole(deck, deck.card)) return filled;
  if (isWhole(filled, deck.card)) return goOn(filled);
  const words = wordsOn(filled, deck.card);
  const next = words.indexOf("", deck.side);
  return { ...filled, side: next < 0 ? words.indexOf("") : next };
}

/** Empties the last side that is filled, on this card or, if it has none, on the one before. */
export function stepBack(deck: Deck): Deck {
  const isFilled = deck.cards.slice(0, deck.card + 1).flatMap((card) => card.map((key) => key !== null));
  const last = isFilled.lastIndexOf(true);
  return last < 0 ? deck : withSide({ ...deck, card: Math.floor(last / 4), side: last % 4 }, null);
}

export function remove(deck: Deck): Deck {
  return goOn({ ...deck, cards: deck.cards.filter((_, card) => card !== deck.card) });
}

export function putBack(deck: Deck, card: Card, at: number): Deck {
  const cards = [...deck.cards.slice(0, at), card, ...deck.cards.slice(at)];
  return goTo({ ...deck, cards }, cards.indexOf(card));
}

export function asText(deck: Deck): string {
  const rows = deck.cards.map((_, card) => [card + 1, ...wordsOn(deck, card)]);
  return [["card", ...CLOCKWISE], ...rows].join("\n");
}
