/** The board: 20 inputs that hand the typing on to each other. */

import { useRef } from "preact/hooks";
import { AS_TYPED, noAutocorrect } from "../widgets/controls";
import { LONGEST_TILE, MARKS, TILES } from "./board";

export interface Marking {
  /** Which quartile the tile belongs to. */
  quartile?: number;
  doubtful?: boolean;
  /** How many words begin with it. */
  starts?: number;
}

interface Props {
  tiles: string[];
  markings: Marking[];
  onEdit: (tiles: string[]) => void;
  /** Takes text that is more than one tile. Gives the place to go on typing from. */
  onText: (text: string, at: number) => Promise<number | undefined>;
  onDone: () => void;
}

const SEPARATORS = /[\s,]+/;

/** A tile is retyped whole, wherever in it the finger lands. */
function selectAll({ currentTarget }: { currentTarget: HTMLInputElement }): void {
  currentTarget.setSelectionRange(0, currentTarget.value.length);
}

function describe({ quartile, doubtful, starts }: Marking): string {
  const notes = [
    quartile !== undefined && `in quartile ${quartile + 1}`,
    doubtful && "check this one",
    starts !== undefined && `begins ${starts} words`,
  ];
  return notes.flatMap((note) => (note ? `, ${note}` : [])).join("");
}

export function Grid({ tiles, markings, onEdit, onText, onDone }: Props) {
  const grid = useRef<HTMLFieldSetElement>(null);
  /** A fourth letter has just moved the focus, so a Space typed from habit must not move it again. */
  const handedOn = useRef(false);

  function moveTo(at: number, select = true) {
    const input = grid.current?.querySelectorAll("input")[at];
    input?.focus();
    input?.setSelectionRange(select ? 0 : input.value.length, input.value.length);
    if (at === TILES) onDone();
  }

  async function paste(at: number, text: string) {
    const next = await onText(text, at);
    if (next !== undefined) moveTo(next);
  }

  // Android's keyboards do not name their keys, so a space can arrive here too.
  function onInput(at: number, input: HTMLInputElement) {
    const parts = input.value.split(SEPARATORS).filter(Boolean);
    const atEnd = input.selectionStart === input.value.length;
    const spaced = SEPARATORS.test(input.value);
    const tile = parts.join("").toLowerCase();
    if (parts.length > 1 && tile.length > LONGEST_TILE) return paste(at, input.value);
    if (input.value !== tile) input.value = tile;
    onEdit(tiles.map((old, place) => (place === at ? tile : old)));
    const full = tile.length === LONGEST_TILE && tiles[at].length <= LONGEST_TILE && atEnd && at < TILES - 1;
    if (spaced ? tile : full) moveTo(at + 1);
    handedOn.current = full && !spaced;
  }

  function onKeyDown(at: number, event: KeyboardEvent) {
    const { value, selectionStart, selectionEnd } = event.currentTarget as HTMLInputElement;
    const justArrived = handedOn.current;
    handedOn.current = false;
    const step = {
      Enter: value && !justArrived ? 1 : 0,
      " ": value && !justArrived ? 1 : 0,
      Backspace: value ? undefined : -1,
      ArrowLeft: selectionStart === 0 ? -1 : undefined,
      ArrowRight: selectionEnd === value.length && at < TILES - 1 ? 1 : undefined,
      ArrowUp: -4,
      ArrowDown: at + 4 < TILES ? 4 : 0,
    }[event.key];
    if (step === undefined || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (step) moveTo(at + step, event.key !== "Backspace");
  }

  return (
    <fieldset class="grid" ref={grid} aria-label="Board">
      {tiles.map((tile, at) => {
        const marking = markings[at] ?? {};
        return (
          <div key={at} data-quartile={marking.quartile} class={marking.doubtful ? "tile doubtful" : "tile"}>
            <input
              {...AS_TYPED}
              ref={noAutocorrect}
              name="tile"
              value={tile}
              enterKeyHint={at < TILES - 1 ? "next" : "done"}
              aria-label={`Tile ${at + 1}${describe(marking)}`}
              onFocus={selectAll}
              onClick={selectAll}
              onInput={(event) => onInput(at, event.currentTarget)}
              onKeyDown={(event) => onKeyDown(at, event)}
              onPaste={(event) => {
                const text = event.clipboardData?.getData("text").trim() ?? "";
                if (/^\w*$/.test(text) && text.length <= LONGEST_TILE) return;
                event.preventDefault();
                paste(at, text);
              }}
            />
            <span class="mark" aria-hidden="true">
              {marking.doubtful ? "?" : MARKS[marking.quartile ?? -1]}
            </span>
            <span class="starts" aria-hidden="true">
              {marking.starts}
            </span>
          </div>
        );
      })}
    </fieldset>
  );
}
