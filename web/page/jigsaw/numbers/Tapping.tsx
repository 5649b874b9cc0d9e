/** The card editor's second step: a key for each side of each card. */

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { offerUndo } from "../../state/notices";
import { showTopOfAnswer } from "../../widgets/Layout";
import { inWords } from "../assembly";
import type { Look } from "../drawing";
import { band, CELL } from "../shapes";
import { type Tint, tintsOf } from "../tints";
import {
  CLOCKWISE,
  type Deck,
  fill,
  goOn,
  goTo,
  isWhole,
  type Key,
  keyOf,
  PLAIN_EDGE,
  putBack,
  remove,
  stepBack,
  wordsOn,
} from "./deck";
import { changeDeck, currentDeck, solveDeck } from "./decks";
import { Picture } from "./Picture";
import { goBy } from "./ways";

/** Numbered as Python would: a picture's halves are n and -n. */
function lookOf(words: string[][]): Look {
  const shapes = words.flatMap((halves, at) => halves.map((word, half) => [word, half ? -at - 1 : at + 1]));
  return { rules: { match: "tabs", frame: false }, shapes: { 0: 0, ...Object.fromEntries(shapes) } };
}

function Face({ deck, card, look }: { deck: Deck; card: number; look: Look }) {
  const [top, right, bottom, left] = wordsOn(deck, card);
  const rows = useMemo(
    () => [[{ name: String(card + 1), sides: [left, top, right, bottom] }]],
    [card, left, top, right, bottom, look],
  );
  return <Picture rows={rows} look={look} />;
}

function Keys({
  words,
  tints,
  onKey,
}: {
  words: string[][];
  tints: Map<string, Tint>;
  onKey: (key: Key) => void;
}) {
  return (
    <div class="card-keys">
      {words.map((halves, picture) => (
        <div key={picture}>
          {halves.map((word, half) => (
            <button
              key={word}
              type="button"
              aria-label={inWords(word)}
              style={{ "--colour": tints.get(word)?.colour, "--strength": tints.get(word)?.strength }}
              onClick={() => onKey(keyOf(picture, half))}
            >
              {word.split("/").map((part, line) => (
                <span key={line}>{part}</span>
              ))}
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}

export function Tapping({ deck }: { deck: Deck }) {
  const { cards, card, side } = deck;
  const look = useMemo(() => lookOf(deck.words), [JSON.stringify(deck.words)]);
  const words = wordsOn(deck, card);
  const isCorrecting = isWhole(deck, card);
  const [said, say] = useState("");
  const strip = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const [list, item] = [strip.current as HTMLElement, strip.current?.children[card] as HTMLElement | null];
    list.scrollLeft = (item?.offsetLeft ?? 0) - list.clientWidth / 2;
  }, [card]);

  function change(how: (deck: Deck) => Deck, saying = "") {
    changeDeck(how);
    say(saying);
  }

  function onKey(key: Key) {
    const isAdded = isWhole(fill(deck, key), card);
    const saying = isAdded ? `${isCorrecting ? "Changed" : "Added"} card ${card + 1}` : said;
    change((deck) => fill(deck, key), saying);
  }

  function removeCard() {
    change(remove);
    offerUndo(`Removed card ${card + 1}.`, () => {
      if (currentDeck()?.pieces === deck.pieces) changeDeck((now) => putBack(now, cards[card], card));
    });
  }

  function done() {
    const next = goOn(deck);
    if (next.card < cards.length) return change(goOn, "Not finished");
    solveDeck(next);
    requestAnimationFrame(showTopOfAnswer);
  }

  const onKeyDown = ({ key }: KeyboardEvent) => key === "Backspace" && !isCorrecting && change(stepBack);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears Backspace from the buttons in it
    <div class="card-editor stack" onKeyDown={onKeyDown}>
      <ol ref={strip} class="deck" aria-label="Cards">
        {[...cards, null].map((sides, at) => (
          <li key={at}>
            <button
              type="button"
              aria-label={sides ? `Card ${at + 1}` : "New card"}
              aria-current={at === card}
              onClick={() => change((deck) => goTo(deck, at))}
            >
              {sides && <Face {...{ deck, look }} card={at} />}
              <b>{sides ? at + 1 : "+"}</b>
            </button>
          </li>
        ))}
      </ol>
      <div class="row spread">
        <h2 tabIndex={-1} aria-live="polite">
          Card {card + 1}, {CLOCKWISE[side]} side
        </h2>
        <p class="card-said" aria-live="polite">
          {said}
        </p>
      </div>
      <div class="card-in-hand">
        <button type="button" class="quiet" disabled={!cards[card]} onClick={removeCard}>
          Remove
        </button>
        <div class="large-card">
          <Face {...{ deck, card, look }} />
          <svg viewBox={`0 0 ${CELL} ${CELL}`} aria-hidden="true">
            <path d={band(0, 0, (side + 1) % 4)} />
          </svg>
          {CLOCKWISE.map((name, at) => (
            <button
              key={name}
              type="button"
              style={{ gridArea: name }}
              aria-label={`${name} side: ${inWords(words[at]) || "empty"}`}
              aria-pressed={at === side}
              onClick={() => change((deck) => ({ ...deck, side: at }))}
            />
          ))}
        </div>
        <button
          type="button"
          class="quiet"
          disabled={!cards.length}
          onClick={() => change(isCorrecting ? goOn : stepBack)}
        >
          {isCorrecting ? "Next card" : "Back"}
        </button>
      </div>
      <Keys words={deck.words} tints={tintsOf(look.shapes)} onKey={onKey} />
      <div class="row spread">
        <button type="button" class="quiet" onClick={() => goBy("pictures")}>
          Pictures
        </button>
        <button type="button" class="quiet" onClick={() => onKey(PLAIN_EDGE)}>
          Plain edge
        </button>
        <button type="button" class="primary grow" disabled={cards.length < 2} onClick={done}>
          Done
        </button>
      </div>
      {!deck.pieces && <p class="note">Keep them in order, and upright.</p>}
    </div>
  );
}
