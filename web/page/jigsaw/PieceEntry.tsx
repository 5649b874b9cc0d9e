/** Enters one piece at a time, on a number pad that has no minus, and draws it as it is typed. */

import { useRef, useState } from "preact/hooks";
import type { Requests } from "../../generated/requests";
import { FieldAlert } from "../widgets/Alert";
import { AS_TYPED, Fold, TextField } from "../widgets/controls";
import { type Rules, SIDE_NAMES } from "./assembly";
import { Picture } from "./Picture";

export type Sides = Requests["add_piece"]["sides"];

interface Props {
  match: Rules["match"];
  /** Says whether the piece went into the text. */
  onAdd: (name: string, sides: Sides) => Promise<boolean>;
}

const NO_SIDES = ["", "", "", ""];

export function PieceEntry({ match, onAdd }: Props) {
  const form = useRef<HTMLFormElement>(null);
  const [name, setName] = useState("");
  const [sides, setSides] = useState(NO_SIDES);
  const setSide = (at: number, value: string) =>
    setSides(sides.map((old, other) => (other === at ? value : old)));

  function flip(at: number) {
    setSide(at, sides[at].startsWith("-") ? sides[at].slice(1) : `-${sides[at]}`);
    form.current?.querySelector<HTMLElement>(`[name=${SIDE_NAMES[at]}]`)?.focus();
  }

  async function onSubmit(event: Event) {
    event.preventDefault();
    if (!(await onAdd(name, sides.map((side) => side.trim() || "0") as Sides))) return;
    setName("");
    setSides(NO_SIDES);
  }

  const piece = { name, sides: sides.map((side) => (Number.isFinite(Number(side)) ? Number(side) : 0)) };
  return (
    <Fold title="Add a piece" fields={["name", "sides"]}>
      <form ref={form} class="stack" onSubmit={onSubmit}>
        <div class="piece-entry">
          {SIDE_NAMES.map((side, at) => (
            <div key={side} style={{ gridArea: side }}>
              <input
                {...AS_TYPED}
                name={side}
                inputMode="numeric"
                placeholder="0"
                aria-label={`${side} side`}
                value={sides[at]}
                onInput={(event) => setSide(at, event.currentTarget.value)}
              />
              <button
                type="button"
                class="icon"
                aria-label={`Tab or blank, ${side} side`}
                onClick={() => flip(at)}
              >
                ±
              </button>
            </div>
          ))}
          <Picture
            rows={[[piece]]}
            look={{ rules: { match, frame: true }, shapes: {} }}
            label="The piece as typed"
          />
        </div>
        <div class="row entry-row">
          <TextField label="Name" name="name" placeholder="optional" value={name} onInput={setName} />
          <button type="submit" class="primary">
            Add
          </button>
        </div>
        <FieldAlert field="sides" />
      </form>
    </Fold>
  );
}
