/** The screen that gives one piece at a time: which to take, how to turn it, and what it joins. */

import { album, editAlbum, type Reply } from "../album";
import { Assembled } from "../drawing/Assembled";
import { InHand } from "../drawing/InHand";
import { Outlined } from "../drawing/Outlined";
import {
  anotherFits,
  type Candidate,
  candidatesFor,
  doesNotFit,
  fits,
  progressOf,
  type Step,
} from "../progress";
import { type Parts, type Sources, sourceOf } from "./screen";

interface Props extends Pick<Sources, "show" | "working"> {
  /** None once every piece is laid. */
  step?: Step;
  /** Another piece that is being tried in a guess's place. */
  tried?: Candidate;
}

export function ToSteps({ show }: Pick<Sources, "show">) {
  return (
    <button type="button" class="primary onward to-steps" onClick={() => show({ name: "steps" })}>
      {album.value.replies.length ? "Go on with the steps" : "Step by step"}
    </button>
  );
}

function Replies({ step, tried, show, working }: Props) {
  const { replies } = album.value;
  const setReplies = (replies: Reply[]) => [show({ name: "steps" }), editAlbum({ replies })];
  // While the layout is worked out again a button keeps the focus, which a disabled one would pass on to Back.
  const says = (reply: Reply) => ({
    "aria-disabled": working,
    onClick: () => working || setReplies([...replies, reply]),
  });
  return (
    <div class="replies">
      <button
        type="button"
        class="quiet"
        disabled={!replies.length}
        onClick={() => setReplies(replies.slice(0, -1))}
      >
        Back
      </button>
      {step && step.joins.length > 0 && (
        <button type="button" {...says(doesNotFit(step, tried))}>
          It doesn't fit
        </button>
      )}
      <button
        key="onward"
        type="button"
        class="primary"
        {...(step
          ? says(tried ? anotherFits(step, tried) : fits(step))
          : { onClick: () => show({ name: "layout" }) })}
      >
        {!step ? "Done" : step.joins.length ? "It fits" : "Next"}
      </button>
    </div>
  );
}

function Choices({ names, chosen, show }: { names: string[]; chosen?: string; show: Sources["show"] }) {
  return (
    <fieldset class="other-pieces" aria-label="Pieces for this place" data-repeats>
      {names.map((piece) => (
        <button
          key={piece}
          type="button"
          aria-pressed={piece === chosen}
          onClick={() => show({ name: "steps", piece })}
        >
          {piece}
        </button>
      ))}
    </fieldset>
  );
}

function instruction({ assembly }: Sources, step?: Step, tried?: Candidate): string {
  if (tried) return `Try ${tried.name} in that place, each way round.`;
  if (step) return step.message;
  return assembly?.status === "solved"
    ? "That was the last piece. Well done!"
    : "All the joined pieces are laid.";
}

export function stepsScreen(sources: Sources): Parts {
  const { screen, show, assembly, cutouts, working } = sources;
  const { replies, backs } = album.value;
  const steps = assembly?.steps ?? [];
  const { laid, next: step } = progressOf(steps, replies);
  const others = step ? candidatesFor(step).filter(({ name }) => !laid.has(name)) : [];
  const tried = others.find(({ name }) => name === screen.piece);
  const inHand = (tried ?? step)?.name;
  const { page, cutout } = sourceOf(inHand, sources);
  return {
    heading: (
      <div class="row spread laid-count">
        <label class="loading">
          {assembly ? `${laid.size} of ${steps.length} laid` : "Finding your place…"}
          <progress value={laid.size} max={steps.length} />
        </label>
        <button type="button" onClick={() => show({ name: "layout" })}>
          Whole layout
        </button>
      </div>
    ),
    photograph: (
      <div class="photo-row">
        <Outlined key={page.id} page={page} ringed={inHand} laid={laid} />
        <div class="beside-photo">
          <b>{inHand}</b>
          <InHand {...{ cutout, backs }} turn={tried ? undefined : step?.turn} />
        </div>
      </div>
    ),
    summary: instruction(sources, step, tried),
    layout: assembly && (
      <Assembled key={!step} {...{ assembly, cutouts, laid }} marked={step?.name} vacant={!!tried} />
    ),
    buttons: (
      <>
        {step && others.length > 0 && !working && (
          <Choices names={[step, ...others].map(({ name }) => name)} chosen={inHand} show={show} />
        )}
        <Replies {...{ step, tried, show, working }} />
      </>
    ),
  };
}
