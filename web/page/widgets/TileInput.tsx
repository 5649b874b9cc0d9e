/** The rack: one ordinary input, with a tile drawn behind each letter. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { RackTile } from "../../generated/requests";
import { useInvalid } from "./Alert";
import { AS_TYPED, noAutocorrect } from "./controls";
import { revealAnswer } from "./Layout";

const FEWEST_DRAWN = 7;
const MOST_DRAWN = 15;

interface Props {
  value: string;
  /** The tiles as Python last read them. */
  rack: RackTile[];
  /** A class for each tile, in order. */
  marks?: string[];
  onInput: (value: string) => void;
}

/** A slot for each character typed, with its tile's value. A tile of two letters takes two slots as one. */
function slotsOf(value: string, rack: RackTile[], marks: string[]) {
  const tiles = rack.filter((tile) => tile.value > 0);
  const marksLeft = [...marks];
  const slots = [];
  for (let rest = value.toLowerCase().padEnd(FEWEST_DRAWN); rest; ) {
    const next = tiles[0]?.letter;
    // An é is drawn on the tile E.
    const tile =
      next && [rest, rest.normalize("NFD")].some((text) => text.startsWith(next)) ? tiles.shift() : undefined;
    const width = tile?.letter.length ?? 1;
    const look = rest[0] === " " ? undefined : `filled ${marksLeft.shift() ?? ""}`.trim();
    slots.push({ width, look, points: tile?.value });
    rest = rest.slice(width);
  }
  return slots;
}

export function TileInput({ value, rack, marks = [], onInput }: Props) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => noAutocorrect(input.current), []);
  // Only these letters are sure to be as wide as a slot.
  const tiled = value.length <= MOST_DRAWN && /^[ -~À-ÿ]*$/.test(value) && !value.includes("ß");

  function addBlank() {
    onInput(`${value}?`);
    input.current?.focus();
  }

  return (
    <div class="row rack-row">
      <div class={tiled ? "tray tiled" : "tray"} style={{ "--slots": Math.max(value.length, FEWEST_DRAWN) }}>
        {tiled &&
          slotsOf(value, rack, marks).map(({ width, look, points }, at) => (
            <span key={at} class={look} data-points={points} style={{ flex: width }} />
          ))}
        <input
          {...AS_TYPED}
          {...useInvalid("letters")}
          ref={input}
          name="letters"
          value={value}
          aria-label="Your tiles"
          enterKeyHint="search"
          onInput={(event) => onInput(event.currentTarget.value)}
          onKeyDown={({ key }) => key === "Enter" && revealAnswer()}
        />
      </div>
      <button type="button" data-repeats onClick={addBlank}>
        Blank
      </button>
    </div>
  );
}
