/** The moves: the one on the board, with what it makes, and the list of the rest. */

import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { BoardFound, BoardPlay } from "../../generated/requests";
import { Query, useAnswer } from "../solver/query";
import { Sheet } from "../widgets/Sheet";

export const placeOf = ({ row, column, direction }: BoardPlay) =>
  `row ${row + 1}, column ${column + 1}, ${direction}`;

const keeps = (leave: string) => (leave ? `keeps ${leave.toUpperCase()}` : "uses every tile");

/** The word with its blanks underlined. */
function Word({ word, blanks }: BoardPlay) {
  return <b>{[...word].map((letter, at) => (blanks.includes(at) ? <u key={at}>{letter}</u> : letter))}</b>;
}

function useMeanings(word: string | null) {
  const { response, stale } = useAnswer(
    useMemo(() => new Query("define"), []),
    word ? { word } : null,
  );
  return stale ? undefined : response?.entries;
}

function Meanings({ word }: { word: string }) {
  const entries = useMeanings(word);
  return (
    <div class="entry">
      <h3>{word.toUpperCase()}</h3>
      {entries?.map(({ base, part, senses }) => (
        <p key={base + part}>
          <i>{base === word ? part : `${base}, ${part}`}</i> {senses[0]}
        </p>
      ))}
      {entries?.length === 0 && <p class="note">No definition here.</p>}
    </div>
  );
}

/** The strip under the board: a few lines, and one thing to do. It never changes height. */
export function Strip({
  action,
  onAction,
  children,
}: {
  action?: string;
  onAction?: () => void;
  children: ComponentChildren;
}) {
  return (
    <div class="strip" aria-live="polite">
      {children}
      {action && (
        <button type="button" class="primary" onClick={onAction}>
          {action}
        </button>
      )}
    </div>
  );
}

/** `defined` says whether the language has definitions. */
export function Chosen({ move, defined, onPlay }: { move: BoardPlay; defined: boolean; onPlay: () => void }) {
  const [opened, open] = useState(false);
  const sense = useMeanings(defined ? move.word : null)?.[0]?.senses[0];
  const others = move.words.slice(1).map((word) => word.toUpperCase());
  return (
    <Strip action="Play it" onAction={onPlay}>
      <button type="button" class="quiet" disabled={!defined} onClick={() => open(true)}>
        <span>
          <Word {...move} /> <strong>{move.score}</strong> {others.length > 0 && `with ${others.join(", ")}`}
        </span>
        <span class={move.reason ? "reason" : undefined}>{move.reason || keeps(move.leave)}</span>
        <i>{sense ?? placeOf(move)}</i>
      </button>
      {opened && (
        <Sheet title="The words it makes" onClose={() => open(false)}>
          {[...new Set(move.words)].map((word) => (
            <Meanings key={word} word={word} />
          ))}
        </Sheet>
      )}
    </Strip>
  );
}

interface Props {
  found: BoardFound;
  /** A move's place in the list, or none for the exchange. */
  chosen?: number;
  onChoose: (at?: number) => void;
}

export function Moves({ found: { moves, exchange }, chosen, onChoose }: Props) {
  return (
    <ul class="moves">
      {exchange && (
        <li>
          <button type="button" aria-pressed={chosen === undefined} onClick={() => onChoose()}>
            <b>Exchange {exchange.tiles}</b>
            <span class="note">{keeps(exchange.leave)}</span>
          </button>
        </li>
      )}
      {moves.map((move, at) => (
        <li key={at}>
          <button
            type="button"
            data-move={move.word}
            title={placeOf(move)}
            aria-pressed={at === chosen}
            onClick={() => onChoose(at)}
          >
            <Word {...move} /> <span class="note">{move.reason || keeps(move.leave)}</span>{" "}
            <strong>{move.score}</strong>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Unseen({ unseen, bag }: BoardFound) {
  const count = unseen.reduce((sum, tile) => sum + tile.count, 0);
  const where = bag === null ? "" : bag ? `, ${bag} of them in the bag` : ", all on the other rack";
  return (
    <>
      <h2>
        Not yet seen: {count}
        {where}
      </h2>
      <ul class="unseen-tiles">
        {unseen.map(({ letter, count }) => (
          <li key={letter}>
            <kbd>{letter}</kbd>
            {count}
          </li>
        ))}
      </ul>
    </>
  );
}
