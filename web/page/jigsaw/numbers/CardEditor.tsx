/** Cards are tapped in, in two steps. Nothing is solved until the person is done. */

import { useLayoutEffect } from "preact/hooks";
import { offerUndo } from "../../state/notices";
import { Layout } from "../../widgets/Layout";
import { UndoAndClear } from "../../widgets/Toolbar";
import { draft } from "../puzzle";
import { type Deck, NEW_DECK } from "./deck";
import { changeDeck, currentDeck } from "./decks";
import { Naming, naming } from "./Naming";
import { Tapping } from "./Tapping";
import { goBy, openWay } from "./ways";
import "./cards.css";

function clear(deck: Deck): void {
  changeDeck(() => NEW_DECK);
  offerUndo("Cleared the cards.", () => {
    draft.clear();
    changeDeck(() => deck);
    goBy("cards");
  });
}

export function CardEditor() {
  const deck = currentDeck() ?? NEW_DECK;
  const isNaming = openWay() === "pictures" || !deck.words.length;
  const isBegun = deck.pictures.some(Boolean) || deck.cards.length > 0;
  useLayoutEffect(() => {
    scrollTo({ top: 0 });
    document.querySelector<HTMLElement>(".card-editor h2")?.focus({ preventScroll: true });
  }, [isNaming]);
  return (
    <Layout
      draft={draft}
      answer={{ state: "idle" }}
      actions={[naming]}
      tools={deck.pieces ? undefined : <UndoAndClear clear={isBegun ? () => clear(deck) : undefined} />}
      inputs={isNaming ? <Naming deck={deck} /> : <Tapping deck={deck} />}
    />
  );
}
