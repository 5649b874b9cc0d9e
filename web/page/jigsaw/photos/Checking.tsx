/** The screen for looking a photograph over: what was found in it, what is wrong, and a retake. */

import { FileButton } from "../../widgets/controls";
import { counted } from "../../widgets/output";
import { EXAMPLE, pick, waiting } from "./album";
import { removePhotograph } from "./changes";
import { Outlined } from "./Outlined";
import type { Page } from "./pages";
import { beingRead, filesRead, reading, stopReading } from "./reading";

export function Checking({ page, ringed }: { page: Page; ringed?: string }) {
  const { id, letter, photograph, problems } = page;
  const advice = new Set(problems.map(({ message }) => message));
  if (!photograph) advice.add("This photograph is no longer on this device. Retake it, or delete it.");
  return (
    <>
      {photograph && <Outlined key={id} {...{ photograph, letter, problems, ringed }} />}
      {!waiting.value.length && (
        <>
          <div class="row spread photo-found">
            <p>{photograph && `${counted(photograph.pieces.length, "piece")} found`}</p>
            {id !== EXAMPLE && (
              <>
                <FileButton
                  label="Retake"
                  name="retake"
                  accept="image/*"
                  onFile={(file) => pick([file], id)}
                />
                <button type="button" onClick={() => removePhotograph(id)}>
                  Delete
                </button>
              </>
            )}
          </div>
          <ul class="photo-advice">
            {[...advice].map((message) => (
              <li key={message}>{message}</li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}

/** Holds a photograph's place until there is one to outline. */
export function Awaited() {
  const src = beingRead.value;
  return <div class="pane">{src ? <img src={src} alt="" /> : <span />}</div>;
}

/** The progress of the files that are being read. */
export function ReadingProgress() {
  const [over, left] = [filesRead.value, waiting.value.length];
  const { response, stale } = reading.answer;
  const share = response && !stale ? response.progress : 0;
  return (
    <div class="row searching">
      <label class="loading">
        Looking for pieces{over + left > 1 && ` in photograph ${over + 1} of ${over + left}`}…
        <progress value={(over + share) / (over + left)} />
      </label>
      <button type="button" onClick={stopReading}>
        Stop
      </button>
    </div>
  );
}
