/** The sides that may be wrong, each a way to where it is put right. */

import { useState } from "preact/hooks";
import { type Assembly, inWords } from "../assembly";
import { CLOCKWISE, goTo } from "./deck";
import { changeDeck } from "./decks";
import { goToLine } from "./PiecesText";
import { goBy } from "./ways";

type Repair = Assembly["repairs"][number];

/** The two sides of one join. The others are less likely, and would push the board off the screen. */
const AT_FIRST = 2;

function goToCard({ name, side }: Repair): void {
  changeDeck((deck) => ({
    ...goTo(deck, Math.min(Number(name) - 1, deck.cards.length)),
    side: CLOCKWISE.indexOf(side),
  }));
  goBy("cards");
}

export function Repairs({ repairs, areTapped }: { repairs: Repair[]; areTapped: boolean }) {
  const [showsAll, showAll] = useState(false);
  if (!repairs.length) return null;
  return (
    <ul class="menu repairs">
      {repairs.slice(0, showsAll ? undefined : AT_FIRST).map((repair) => {
        const { name, line, side, value, to } = repair;
        return (
          <li key={`${name} ${side} ${to}`}>
            <button type="button" onClick={() => (areTapped ? goToCard(repair) : goToLine(line))}>
              <span>
                {areTapped ? `Card ${name}` : `Line ${line} (${name})`}, {side}: is it <b>{inWords(to)}</b>
                {areTapped ? "" : `, not ${inWords(value)}`}?
              </span>
            </button>
          </li>
        );
      })}
      {!showsAll && repairs.length > AT_FIRST && (
        <li>
          <button type="button" class="more" onClick={() => showAll(true)}>
            {repairs.length - AT_FIRST} more to check
          </button>
        </li>
      )}
    </ul>
  );
}
