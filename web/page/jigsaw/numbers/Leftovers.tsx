/** What is not in the main layout: missing pieces, other parts and spare pieces. */

import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../widgets/output";
import { type Assembly, describeSides } from "../assembly";
import { placedIn } from "../drawing";
import { Picture } from "./Picture";

/** About a phone screen of items. Each Show more multiplies them, so a few taps reach thousands. */
const [AT_FIRST, GROWTH] = [12, 4];
/** A larger part is too fine to see in a still picture. */
const LARGEST_DRAWN = 2500;

function Some<T>({
  noun,
  items,
  show,
  list,
}: {
  noun: string;
  items: T[];
  show: (item: T) => ComponentChild;
  list?: boolean;
}) {
  const [count, setCount] = useState(AT_FIRST);
  if (!items.length) return null;
  return (
    <div class="stack">
      <h2>{counted(items.length, noun)}</h2>
      <ul class={list ? "gaps" : "row"}>
        {items.slice(0, count).map((item, at) => (
          <li key={at}>{show(item)}</li>
        ))}
      </ul>
      {items.length > count && (
        <button type="button" onClick={() => setCount(count * GROWTH)}>
          Show more
        </button>
      )}
    </div>
  );
}

export function Leftovers({ assembly }: { assembly: Assembly }) {
  return (
    <>
      <Some
        list
        noun="gap"
        items={assembly.holes}
        show={({ row, column, sides }) => `Row ${row + 1}, column ${column + 1}: ${describeSides(sides)}`}
      />
      <Some
        noun="other part"
        items={assembly.islands}
        show={(rows) => {
          const placed = placedIn(rows);
          const label = `${counted(placed.length, "piece")}, from ${placed[0].piece.name} on`;
          return placed.length > LARGEST_DRAWN ? (
            label
          ) : (
            <Picture rows={rows} look={assembly} label={label} />
          );
        }}
      />
      <Some
        noun="spare piece"
        items={assembly.spare}
        show={(piece) => (
          <Picture rows={[[piece]]} look={assembly} label={`${piece.name}: ${describeSides(piece.sides)}`} />
        )}
      />
    </>
  );
}
