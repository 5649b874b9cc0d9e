import { expect, test } from "vitest";
import {
  asText,
  type Deck,
  fill,
  goOn,
  goTo,
  NEW_DECK,
  PLAIN_EDGE,
  putBack,
  remove,
  stepBack,
} from "../page/jigsaw/numbers/deck";

const words = [
  ["cat/head", "cat/tail"],
  ["dog/head", "dog/tail"],
];
const tapped = (...keys: number[]): Deck => keys.reduce(fill, { ...NEW_DECK, words });
const place = ({ card, side }: Deck) => [card, side];

test("four keys make a card, clockwise from the top", () => {
  const deck = tapped(0, 1, 3, PLAIN_EDGE);
  expect(asText(deck)).toBe("card,top,right,bottom,left\n1,cat/head,cat/tail,dog/tail,0");
  expect(place(deck)).toEqual([1, 0]);
});

test("Back undoes each key in turn, across cards", () => {
  const keys = [0, 1, 2, 3, 0, 1];
  let deck = tapped(...keys);
  while (keys.pop() !== undefined) {
    deck = stepBack(deck);
    expect(deck).toEqual(tapped(...keys));
  }
  expect(stepBack(deck)).toEqual(deck);
});

test("a correction changes one side, and an unfinished card is gone back to", () => {
  const deck = [3, 2].reduce(fill, goTo(tapped(0, 0, 0, 0, 1), 0));
  expect(deck.cards[0]).toEqual([2, 0, 0, 0]);
  expect(place(goOn(deck))).toEqual([1, 1]);
});

test("emptying a card in the middle leaves the next one as it was", () => {
  const started = {
    ...tapped(0, 0, 0, 0),
    cards: [
      [1, null, null, null],
      [2, 2, 2, 2],
    ],
    card: 0,
    side: 1,
  };
  expect(fill(stepBack(started), 3).cards).toEqual([
    [3, null, null, null],
    [2, 2, 2, 2],
  ]);
});

test("a removed card can be put back", () => {
  const deck = goTo(tapped(0, 0, 0, 0, 1, 1, 1, 1), 0);
  expect(remove(deck).cards).toEqual([[1, 1, 1, 1]]);
  expect(putBack(remove(deck), deck.cards[0], 0)).toEqual(deck);
});

test("cards follow their pictures' names, and a deleted name leaves sides to fill", () => {
  const deck = tapped(0, 1, 2, 3);
  expect(asText({ ...deck, words: [["red"], ["blue"]] })).toContain("1,red,red,blue,blue");
  expect(place(goOn({ ...deck, words: [words[0], []] }))).toEqual([0, 2]);
});
