/** A puzzle's two halves, inputs and results, with the state of its answer. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { FAILURES } from "../solver/failures";
import { retry, status } from "../solver/python";
import type { Answer, Problem, Query } from "../solver/query";
import type { Draft } from "../state/draft";
import { embedded } from "../state/host";
import { isBroken } from "../state/link";
import { Alert, Problems } from "./Alert";
import { ExtraProgress } from "./ExtraDownload";
import { letSettingsMove, useStillSettings } from "./stillSettings";

interface Props {
  draft: Draft;
  answer: Answer<unknown>;
  /** Requests that buttons make. They count toward the state, and their errors go at the next edit. */
  actions?: Query[];
  /** The page has work of its own to finish. */
  busy?: boolean;
  inputs: ComponentChildren;
  /** Settings that a phone shows after the answer, and a wide screen under the inputs. */
  options?: ComponentChildren;
  /** A sentence on the answer, which screen readers announce. */
  summary?: string;
  /** Shown until there is an answer. */
  help: string;
  children?: ComponentChildren;
}

function Loading({ fraction }: { fraction: number }) {
  return (
    <label class="loading">
      {fraction < 1 ? `Loading the solver: ${Math.floor(fraction * 100)}%` : "Starting the solver…"}
      <progress value={fraction} />
    </label>
  );
}

/** Python can say only what a field should hold, which is no help to someone who was sent half a link. */
function blameLink(problem: Problem, { visiting, fields, options }: Draft): Problem {
  if (!visiting || !isBroken(fields, options.spelling, problem.field)) return problem;
  return { ...problem, error: "This link is cut off or damaged. Ask for it again, or type the puzzle in." };
}

export function Layout({
  draft,
  answer,
  actions = [],
  busy,
  inputs,
  options,
  summary,
  help,
  children,
}: Props) {
  const settings = useStillSettings();
  const python = status.value;
  const failure = python.phase === "failed" ? FAILURES[python.failure] : undefined;
  const answers = [...actions.map((action) => action.answer), answer];
  const problems = answers.flatMap(({ problem }) => (problem ? blameLink(problem, draft) : []));
  const working = busy || answers.some(({ state }) => state === "working");
  const state = failure ? "error" : working ? "working" : problems.length ? "error" : answer.state;
  useLayoutEffect(
    () => () => {
      for (const action of actions) if (action.answer.problem) action.supersede();
    },
    [draft.fields],
  );
  return (
    <main class={draft.kind} data-state={state}>
      <Problems.Provider value={problems}>
        <section class="inputs stack" aria-label="Puzzle">
          {inputs}
        </section>
        <section class="results stack" aria-label="Answer">
          {failure && (
            <Alert problem={{ error: failure.text, field: "", retry: failure.retry ? retry : undefined }} />
          )}
          {python.phase === "loading" && <Loading fraction={python.fraction} />}
          <ExtraProgress />
          <div class="stack" aria-busy={answer.stale}>
            <p class="summary" role="status" tabIndex={-1}>
              {answer.response ? summary : ""}
            </p>
            {answer.response && !failure ? children : null}
          </div>
          {answer.state === "idle" && <p class="help">{help}</p>}
        </section>
        {options && (
          <section ref={settings} class="options stack" aria-label="Settings">
            {options}
          </section>
        )}
      </Problems.Provider>
    </main>
  );
}

/** Takes the reader, and the focus, to the start of the answer, as after turning a page of it. */
export function showTopOfAnswer(): void {
  const summary = document.querySelector<HTMLElement>(".summary");
  // An embed has no scrolling of its own. Safari lets it scroll its host only by taking the focus.
  if (embedded) summary?.scrollIntoView({ block: "start" });
  else scrollTo({ top: 0 });
  summary?.focus();
}

/** Puts a phone's keyboard away, and brings the answer up if it is off the screen. */
export function revealAnswer(): void {
  const focused = document.activeElement as HTMLElement | null;
  if (focused?.matches("input, textarea") && matchMedia("(pointer: coarse)").matches) focused.blur();
  const top = document.querySelector(".results")?.getBoundingClientRect().top ?? 0;
  letSettingsMove();
  if (top < 0 || top > innerHeight - 200) scrollBy({ top: top - innerHeight / 3 });
}
