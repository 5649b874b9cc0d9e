/** The games that are kept on this device. */

import { home } from "../state/host";
import { type Fields, filtered, toLink } from "../state/link";
import { offerUndo } from "../state/notices";
import type { Entry } from "../state/puzzleList";
import { gameInForce } from "../widgets/GameSettings";
import { copy } from "../widgets/output";
import { Sheet } from "../widgets/Sheet";
import { draft, nameOf, squaresOf } from "./position";

/** The shape that a game's tiles make, by which a player knows it. */
function Outline({ fields }: { fields: Fields<"board"> }) {
  const squares = squaresOf(fields) ?? [];
  const size = squares.length;
  const path = squares
    .flatMap((tiles, y) => tiles.map((tile, x) => (tile ? `M${x} ${y}h1v1h-1z` : "")))
    .join("");
  return (
    <svg viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function Games({ onClose }: { onClose: () => void }) {
  function remove(entry: Entry, fields: Fields<"board">) {
    if (JSON.stringify(fields) === JSON.stringify(draft.fields)) draft.clear();
    draft.own.remove(entry);
    onClose();
    offerUndo(`${nameOf(fields)} is deleted.`, () => draft.open(draft.own.save(fields)));
  }

  return (
    <Sheet title="Games" onClose={onClose}>
      <button type="button" class="primary" onClick={() => [draft.clear(), onClose()]}>
        New game
      </button>
      <ul class="games">
        {draft.own.value.map(({ fields = {}, ...entry }) => (
          <li key={entry.id} class="row">
            <button type="button" class="quiet" onClick={() => [draft.open(entry), onClose()]}>
              <Outline fields={fields} />
              <span>
                <b>{nameOf(fields)}</b>
                <span class="note">{gameInForce(fields).join(" · ")}</span>
              </span>
            </button>
            <button
              type="button"
              aria-label={`Copy the link to ${nameOf(fields)}`}
              onClick={() =>
                copy(
                  `${home}#${toLink(
                    "board",
                    filtered(fields, (name) => name !== "word_list"),
                  )}`,
                  "Link",
                ).then(onClose)
              }
            >
              Link
            </button>
            <button
              type="button"
              class="quiet icon"
              aria-label={`Delete ${nameOf(fields)}`}
              onClick={() => remove(entry, fields)}
            >
              ✕
            </button>
          </li>
        ))}
      </ul>
      <p class="note">Your games are kept on this device. A new screenshot of one updates it.</p>
    </Sheet>
  );
}
