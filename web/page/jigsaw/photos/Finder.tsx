/** Beside the photograph: the piece that was tapped, and a way to choose one by name. */

import { useMemo } from "preact/hooks";
import { InHand } from "./InHand";
import type { Cutout } from "./pixels";
import type { Assembly } from "./solving";
import { candidatesFor } from "./steps";

interface Props {
  assembly: Assembly;
  name?: string;
  cutout?: Cutout;
  onChoose: (name?: string) => void;
}

export function Finder({ assembly, name, cutout, onChoose }: Props) {
  const options = useMemo(() => {
    const spare = new Set(assembly.spare);
    const listed = (isSpare: boolean) =>
      assembly.pieces.map(({ name }) => spare.has(name) === isSpare && <option key={name}>{name}</option>);
    return [
      listed(false),
      spare.size > 0 && (
        <optgroup key="spare" label="Joined to nothing">
          {listed(true)}
        </optgroup>
      ),
    ];
  }, [assembly]);
  return (
    <div class="beside-photo">
      <select
        name="find"
        aria-label="Find a piece"
        value={name ?? ""}
        onChange={(event) => onChoose(event.currentTarget.value || undefined)}
      >
        <option value="">Find</option>
        {options}
      </select>
      <InHand cutout={cutout} />
    </div>
  );
}

/** Where a piece is in the layout and, for a guess, what else may go there. */
export function About({ assembly, name, onChoose }: Omit<Props, "cutout">) {
  const { steps, rows, islands } = assembly;
  const step = steps.find((step) => step.name === name);
  if (!step)
    return (
      <p class="note about-piece" aria-live="polite">
        {name ? `${name} is joined to nothing.` : "Tap a piece to see it in its photograph."}
      </p>
    );
  const { island, row, column } = step;
  const isSure = [rows, ...islands][island][row][column]?.sure;
  const others = candidatesFor(step);
  return (
    <p class="note about-piece" aria-live="polite">
      {name}: {islands.length > 0 && `part ${island + 1}, `}row {row + 1}, column {column + 1}.
      {!isSure && " A guess."}
      {others.length > 0 && " Or:"}
      {others.map((other) => (
        <button key={other.name} type="button" class="quiet" onClick={() => onChoose(other.name)}>
          {other.name}
        </button>
      ))}
    </p>
  );
}
