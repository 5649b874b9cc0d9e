/** A jigsaw from photographs: its state, gathered for whichever screen is shown. */

import "./photos.css";
import { MainAlert } from "../../widgets/Alert";
import { Layout } from "../../widgets/Layout";
import { Searching } from "../../widgets/Searching";
import { draft } from "../puzzle";
import { album, refusal, waiting } from "./album";
import { setFaceDown } from "./changes";
import { useCutouts } from "./drawing/pixels";
import { pageOf } from "./pages";
import { drawingExample, reading } from "./reading";
import { Settings } from "./Settings";
import { checkingScreen } from "./screens/checking";
import { layoutScreen } from "./screens/layout";
import { useScreen } from "./screens/screen";
import { stepsScreen } from "./screens/steps";
import { solving, useAssembly } from "./solving";
import { opened, type Photograph } from "./store";

const SCREENS = { checking: checkingScreen, layout: layoutScreen, steps: stepsScreen };
const ACTIONS = [reading, drawingExample];

export function Photos() {
  const { pictures, backs } = album.value;
  const found = pictures.map((id) => opened.value[id]);
  const photographs = found.every(Boolean) ? (found as Photograph[]) : undefined;
  const [isOpening, isReading] = [found.includes(undefined), waiting.value.length > 0];
  const { answer, assembly: latest } = useAssembly(album.value, photographs, isReading);
  const isSolving = answer.state === "working";
  const working = isReading || isSolving;
  const assembly = latest?.steps.length ? latest : undefined;
  const cutouts = useCutouts(isReading ? undefined : photographs);
  const pages = isOpening ? [] : pictures.map((id, at) => pageOf(id, at, found[at] ?? null, latest));

  const flawless =
    !working && assembly?.status === "solved" && pages.every(({ problems }) => !problems.length);
  const [screen, show] = useScreen(flawless);
  const hasOnlyPhotographs = isReading || !photographs || (!assembly && !isSolving);
  const name = hasOnlyPhotographs ? "checking" : screen.name;
  const parts = SCREENS[name]({ screen, show, pages, assembly, cutouts, working });

  const awaitsRetry = ACTIONS.some(({ answer }) => answer.problem?.retry);
  const state = found.includes(null) ? "error" : answer.state;
  const summary = isSolving ? "Fitting the pieces together…" : (parts.summary ?? latest?.message);
  return (
    <div class={`photos on-${name}`}>
      <Layout
        draft={draft}
        answer={{ state, response: answer.response, problem: refusal.value ?? answer.problem }}
        actions={ACTIONS}
        empty={false}
        busy={!awaitsRetry && (isReading || isOpening || (assembly && !cutouts))}
        settings={pictures.length > 0 && <Settings />}
        chips={[backs && name !== "steps" && { text: "Face down", remove: () => setFaceDown(false) }]}
        inputs={
          <>
            {parts.heading}
            <MainAlert except={[]} />
            {parts.photograph}
          </>
        }
        summary={isReading ? "" : summary}
      >
        {parts.layout || <span class="no-layout" />}
        <Searching answer={answer} onStop={() => solving.stop()} onResume={() => solving.resume()} />
        {parts.buttons}
      </Layout>
    </div>
  );
}
