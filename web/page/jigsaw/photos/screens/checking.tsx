/** The screen for looking a photograph over: what was found in it, what is wrong, and a retake. */

import { FileButton } from "../../../widgets/controls";
import { counted } from "../../../widgets/output";
import { EXAMPLE, pick, waiting } from "../album";
import { removePhotograph } from "../changes";
import { Assembled } from "../drawing/Assembled";
import { Outlined } from "../drawing/Outlined";
import { Pane } from "../drawing/Pane";
import { usePicture } from "../drawing/pixels";
import type { Page } from "../pages";
import { beingRead, filesRead, reading, stopReading } from "../reading";
import type { Assembly } from "../solving";
import { Strip } from "./Strip";
import type { Parts, Sources } from "./screen";
import { ToSteps } from "./steps";

const LOST = "This photograph is no longer on this device. Retake it, or delete it.";

function Findings({ id, photograph, problems }: Page) {
  const advice = photograph ? [...new Set(problems.map(({ message }) => message))] : [LOST];
  return (
    <>
      <div class="row spread photo-found">
        <p>{photograph && `${counted(photograph.pieces.length, "piece")} found`}</p>
        {id !== EXAMPLE && (
          <>
            <FileButton label="Retake" name="retake" accept="image/*" onFile={(file) => pick([file], id)} />
            <button type="button" onClick={() => removePhotograph(id)}>
              Delete
            </button>
          </>
        )}
      </div>
      <ul class="photo-advice">
        {advice.map((message) => (
          <li key={message}>{message}</li>
        ))}
      </ul>
    </>
  );
}

/** Holds a photograph's place until there is one to outline. */
function Awaited() {
  const picture = usePicture(beingRead.value);
  const { width = 1, height = 1 } = picture ?? {};
  return (
    <Pane name="photograph" label="The photograph that is being read." {...{ width, height, picture }} />
  );
}

function ReadingProgress() {
  const [over, left] = [filesRead.value, waiting.value.length];
  const { response, stale } = reading.answer;
  const share = response && !stale ? response.progress : 0;
  return (
    <div class="row searching">
      <label class="loading">
        {over + left > 1 ? `Reading photograph ${over + 1} of ${over + left}…` : "Looking for pieces…"}
        <progress value={(over + share) / (over + left)} />
      </label>
      <button type="button" onClick={stopReading}>
        Stop
      </button>
    </div>
  );
}

/** Gaps and guesses are no news while sheets are still to come, so Python's message waits for the layout. */
function soFar({ steps, pieces }: Assembly): string {
  return `Joined ${steps.length} of ${counted(pieces.length, "piece")}. If there are more, add a photograph.`;
}

export function checkingScreen({ screen, show, pages, assembly, cutouts, working }: Sources): Parts {
  const isReading = waiting.value.length > 0;
  const chosen =
    pages.find(({ id }) => id === screen.photograph) ??
    pages.find(({ photograph }) => !photograph) ??
    pages.at(-1);
  // Of several files, each is shown outlined while the next is read.
  const page = isReading && !filesRead.value ? undefined : chosen;
  const showLayout = (piece?: string) => show({ name: "layout", piece });
  return {
    heading: <Strip {...{ pages, screen, show }} chosen={page} />,
    photograph: (
      <>
        {page ? <Outlined key={page.id} page={page} ringed={screen.piece} /> : <Awaited />}
        {isReading ? <ReadingProgress /> : page && <Findings {...page} />}
      </>
    ),
    summary: assembly?.status === "partial" ? soFar(assembly) : undefined,
    layout: assembly && <Assembled {...{ assembly, cutouts }} marked={screen.piece} onTap={showLayout} />,
    // A wide screen has the layout in view already, and shows the second of these.
    buttons: assembly && !working && (
      <>
        <button type="button" class="primary onward to-layout" onClick={() => showLayout(screen.piece)}>
          Show the layout
        </button>
        <ToSteps show={show} />
      </>
    ),
  };
}
