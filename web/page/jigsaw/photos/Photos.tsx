/** A jigsaw from photographs: a photograph above, and the layout below. Each screen gives one of them more room. */

import "./photos.css";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { JigsawPhotoCandidate as Candidate } from "../../../generated/requests";
import { MainAlert } from "../../widgets/Alert";
import { Layout } from "../../widgets/Layout";
import { Searching } from "../../widgets/Searching";
import { draft } from "../puzzle";
import { Assembled } from "./Assembled";
import { album, refusal, waiting } from "./album";
import { Awaited, Checking, ReadingProgress } from "./Checking";
import { setFaceDown } from "./changes";
import { About, Finder } from "./Finder";
import { InHand } from "./InHand";
import { Outlined } from "./Outlined";
import { pageOf } from "./pages";
import { useCutouts } from "./pixels";
import { Candidates, Replies } from "./Replies";
import { drawingExample, filesRead, reading } from "./reading";
import { Settings } from "./Settings";
import { Strip } from "./Strip";
import { useScreen } from "./screen";
import { solving, useAssembly } from "./solving";
import { candidatesFor, progressOf } from "./steps";
import { opened, type Photograph } from "./store";

export function Photos() {
  const { pictures, backs, replies } = album.value;
  const found = pictures.map((id) => opened.value[id]);
  const isOpening = found.includes(undefined);
  const isReading = waiting.value.length > 0;
  const photographs = found.every(Boolean) ? (found as Photograph[]) : undefined;
  const { answer, assembly } = useAssembly(album.value, photographs, isReading);
  const isSolving = answer.state === "working";
  const cutouts = useCutouts(isReading ? undefined : photographs);
  const pages = isOpening ? [] : pictures.map((id, at) => pageOf(id, at, found[at] ?? null, assembly));

  const isSolved = !isReading && !isSolving && assembly?.status === "solved";
  const [chosen, show] = useScreen(isSolved && pages.every(({ problems }) => !problems.length));
  const lost = pages.find(({ photograph }) => !photograph);
  const hasLayout = !!assembly?.steps.length;
  const screen = isReading || lost || (!isSolving && !hasLayout) ? "checking" : chosen.name;

  const progress = useMemo(
    () => (screen === "steps" && assembly ? progressOf(assembly.steps, replies) : undefined),
    [screen, assembly, replies],
  );
  const step = progress?.next;
  const [tapped, setTapped] = useState<string>();
  const [wanted, setTried] = useState<Candidate>();
  const tried = step && candidatesFor(step).find(({ id }) => id === wanted?.id);
  useLayoutEffect(() => setTapped(undefined), [pictures.join()]);
  const piece = assembly?.pieces.find(({ name }) => name === (progress ? (tried ?? step)?.name : tapped));
  const cutout = piece && cutouts?.[piece.picture][piece.number - 1];
  const checked = pages.find(({ id }) => chosen.name === "checking" && id === chosen.id);
  const inView = screen === "checking" ? (checked ?? lost ?? pages.at(-1)) : pages[piece?.picture ?? 0];
  // Of several files, each is shown outlined while the next is read.
  const page = isReading && !filesRead.value ? undefined : inView;

  const problem = refusal.value ?? answer.problem;
  const actions = [reading, drawingExample];
  const isStuck = actions.some(({ answer }) => answer.problem?.retry);
  const showLayout = () => show({ name: "layout" });

  const inputs = (
    <>
      {screen === "steps" ? (
        <div class="row spread laid-count">
          <label class="loading">
            {progress && `${progress.laid.size} of ${assembly?.steps.length} laid`}
            <progress value={progress?.laid.size ?? 0} max={assembly?.steps.length} />
          </label>
          <button type="button" onClick={showLayout}>
            Whole layout
          </button>
        </div>
      ) : (
        <Strip
          pages={pages}
          chosen={screen === "checking" ? page : undefined}
          onChoose={({ id }) => show({ name: "checking", id })}
        />
      )}
      <MainAlert except={[]} />
      {!page && !isStuck && <Awaited />}
      {screen === "checking" && page && <Checking page={page} ringed={piece?.name} />}
      {screen !== "checking" && page?.photograph && (
        <div class="photo-row">
          <Outlined
            key={page.id}
            {...page}
            photograph={page.photograph}
            ringed={piece?.name}
            laid={progress?.laid}
            onTap={progress ? undefined : setTapped}
          />
          {assembly && !progress && (
            <Finder {...{ assembly, cutout }} name={piece?.name} onChoose={setTapped} />
          )}
          {progress && piece && (
            <div class="beside-photo">
              <b>{piece.name}</b>
              <InHand {...{ cutout, backs }} turn={tried ? undefined : step?.turn} />
            </div>
          )}
        </div>
      )}
      {isReading && <ReadingProgress />}
    </>
  );

  function summary(): string | undefined {
    if (isReading || !assembly) return "";
    if (!progress || isSolving) return isSolving ? "Fitting the pieces together…" : assembly.message;
    if (tried) return `Try ${tried.name} in that place, each way round.`;
    return (
      step?.message ?? (isSolved ? "That was the last piece. Well done!" : "All the joined pieces are laid.")
    );
  }

  return (
    <div class={`photos on-${screen}`}>
      <Layout
        {...{ draft, actions, inputs }}
        answer={{
          ...answer,
          problem,
          stale: false,
          state: answer.state === "idle" && lost ? "error" : answer.state,
        }}
        empty={false}
        busy={!isStuck && (isReading || isOpening || (hasLayout && !cutouts))}
        settings={pictures.length > 0 && <Settings />}
        chips={[backs && screen !== "steps" && { text: "Face down", remove: () => setFaceDown(false) }]}
        summary={summary()}
      >
        {assembly && hasLayout && (
          <Assembled
            key={screen === "steps"}
            {...{ assembly, cutouts }}
            marked={progress ? step?.name : piece?.name}
            laid={progress?.laid}
            onTap={progress ? undefined : setTapped}
          />
        )}
        {screen === "layout" && assembly && !isSolving && (
          <About {...{ assembly }} name={piece?.name} onChoose={setTapped} />
        )}
        {step && !isSolving && <Candidates {...{ step, tried }} onTry={setTried} />}
        <Searching answer={answer} onStop={() => solving.stop()} onResume={() => solving.resume()} />
        {progress && <Replies {...{ step, tried }} onTry={setTried} held={isSolving} onDone={showLayout} />}
        {screen !== "steps" && hasLayout && !isSolving && !isReading && (
          <button
            type="button"
            class="primary onward"
            onClick={() => show({ name: screen === "checking" ? "layout" : "steps" })}
          >
            {screen === "checking"
              ? "Show the layout"
              : replies.length
                ? "Go on with the steps"
                : "Step by step"}
          </button>
        )}
      </Layout>
    </div>
  );
}
