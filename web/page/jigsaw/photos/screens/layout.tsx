/** The screen with the whole layout. A piece that is tapped, in it or in a photograph, is ringed in both. */

import { useMemo } from "preact/hooks";
import { Assembled } from "../drawing/Assembled";
import { InHand } from "../drawing/InHand";
import { Outlined } from "../drawing/Outlined";
import { candidatesFor } from "../progress";
import type { Assembly } from "../solving";
import { Strip } from "./Strip";
import { type Parts, type Sources, sourceOf } from "./screen";
import { ToSteps } from "./steps";

interface Props {
  assembly: Assembly;
  piece?: string;
  choose: (piece?: string) => void;
}

/** The way to a piece by its name, and by the keyboard. */
function Finder({ assembly, piece = "", choose }: Props) {
  const [joined, spare] = useMemo(() => {
    const isSpare = new Set(assembly.spare);
    const options = (wanted: boolean) =>
      assembly.pieces
        .filter(({ name }) => isSpare.has(name) === wanted)
        .map(({ name }) => <option key={name}>{name}</option>);
    return [options(false), options(true)];
  }, [assembly]);
  return (
    <select
      name="find"
      aria-label="Find a piece"
      value={piece}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      <option value="">Find</option>
      {joined}
      {spare.length > 0 && <optgroup label="Joined to nothing">{spare}</optgroup>}
    </select>
  );
}

/** Where a piece is in the layout and, for a guess, what else may go there. */
function About({ assembly: { steps, rows, islands }, piece, choose }: Props) {
  const step = steps.find(({ name }) => name === piece);
  if (!step)
    return <>{piece ? `${piece} is joined to nothing.` : "Tap a piece to see it in its photograph."}</>;
  const { island, row, column } = step;
  const isSure = [rows, ...islands][island][row][column]?.sure;
  const others = candidatesFor(step);
  if (!others.length)
    return (
      <>
        {piece}: {islands.length > 0 && `part ${island + 1}, `}row {row + 1}, column {column + 1}.
        {!isSure && " A guess."}
      </>
    );
  return (
    <>
      {piece} is a guess. Or try:
      {others.map(({ name }) => (
        <button key={name} type="button" class="quiet" onClick={() => choose(name)}>
          {name}
        </button>
      ))}
    </>
  );
}

export function layoutScreen(sources: Sources): Parts {
  const { screen, show, pages, assembly, cutouts, working } = sources;
  const { piece } = screen;
  const { page, cutout } = sourceOf(piece, sources);
  const choose = (piece?: string) => show({ name: "layout", piece });
  return {
    heading: <Strip {...{ pages, screen, show }} />,
    photograph: (
      <div class="photo-row">
        <Outlined key={page.id} page={page} ringed={piece} onTap={choose} />
        <div class="beside-photo">
          {assembly && <Finder {...{ assembly, piece, choose }} />}
          <InHand cutout={cutout} />
        </div>
      </div>
    ),
    layout: assembly && (
      <>
        <Assembled {...{ assembly, cutouts }} marked={piece} onTap={choose} />
        <p class="note about-piece" aria-live="polite">
          <About {...{ assembly, piece, choose }} />
        </p>
      </>
    ),
    buttons: !working && <ToSteps show={show} />,
  };
}
