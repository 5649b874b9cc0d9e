/** Enters one piece at a time, on a number pad that has no minus, and draws it as it is typed. */

import { useRef, useState } from "preact/hooks";
import type { Requests } from "../../../generated/requests";
import { Query } from "../../solver/query";
import { isText, listOf, objectOf } from "../../state/checks";
import { Stored } from "../../state/storage";
import { FieldAlert } from "../../widgets/Alert";
import { AS_TYPED, TextField } from "../../widgets/controls";
import { Sheet } from "../../widgets/Sheet";
import { type Rules, SIDE_NAMES } from "../assembly";
import { draft } from "../puzzle";
import { enter } from "./editing";
import { Picture } from "./Picture";

type Sides = Requests["add_piece"]["sides"];

const NOTHING = { name: "", sides: ["", "", "", ""] };
const isEntry = objectOf({ name: isText, sides: listOf(isText) });
const entry = new Stored("jigsaw piece", NOTHING, isEntry, "sessionStorage");

export const adding = new Query("add_piece");

/** Puts the piece into the text, and gives its line if it did. Either may be typed on while Python is asked. */
async function add(typed: typeof NOTHING): Promise<string | undefined> {
  const pieces = draft.fields.pieces ?? "";
  const added = await adding.ask({ pieces, name: typed.name, sides: typed.sides as Sides });
  if (!added || pieces !== (draft.fields.pieces ?? "")) return undefined;
  enter(added.pieces);
  if (entry.value === typed) entry.set(NOTHING);
  return added.pieces.trimEnd().split("\n").pop();
}

export function PieceEntry({ match, onClose }: { match: Rules["match"]; onClose: () => void }) {
  const form = useRef<HTMLFormElement>(null);
  const { name, sides } = entry.value;
  const [said, say] = useState("");
  const focus = (at: number) => form.current?.querySelector<HTMLElement>(`[name=${SIDE_NAMES[at]}]`)?.focus();

  function change(part: Partial<typeof NOTHING>) {
    entry.set({ ...entry.value, ...part });
    if (adding.answer.problem) adding.supersede();
  }

  const setSide = (at: number, value: string) =>
    change({ sides: sides.map((old, other) => (other === at ? value : old)) });

  function flip(at: number) {
    setSide(at, sides[at].startsWith("-") ? sides[at].slice(1) : `-${sides[at]}`);
    focus(at);
  }

  async function onSubmit(event: Event) {
    event.preventDefault();
    if (!sides.join("").trim()) return focus(0);
    const added = await add(entry.value);
    if (!added) return;
    say(`Added ${added}`);
    focus(0);
  }

  const piece = { name, sides: sides.map((side) => (Number.isFinite(Number(side)) ? Number(side) : 0)) };
  return (
    <Sheet title="Add a piece" onClose={onClose}>
      <form ref={form} class="stack" onSubmit={onSubmit}>
        <p class="note">Give each shape a number. ± makes a tab its blank, and 0 is a straight edge.</p>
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
          <TextField
            label="Name"
            name="name"
            placeholder="optional"
            value={name}
            onInput={(name) => change({ name })}
          />
          <button type="submit" class="primary">
            Add
          </button>
        </div>
        <FieldAlert field="sides" />
        <FieldAlert field="pieces" />
        <p class="added" aria-live="polite">
          {said}
        </p>
      </form>
    </Sheet>
  );
}
