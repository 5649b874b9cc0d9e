/** A puzzle's two halves, inputs and results, with the state of its answer. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { FAILURES } from "../solver/failures";
import { retry, status } from "../solver/python";
import type { Answer, Problem, Query } from "../solver/query";
import type { Draft } from "../state/draft";
import { embedded } from "../state/host";
import { type Field, isBroken } from "../state/link";
import { Alert, Problems } from "./Alert";
import { ExtraProgress } from "./ExtraDownload";
import { type Chips, SettingChip, Settings } from "./Settings";
import { Start, type StartProps } from "./Start";
import { Toolbar } from "./Toolbar";

interface Props {
  draft: Draft;
  answer: Answer<unknown>;
  /** Requests that buttons make. They count toward the state, and their errors go at the next edit. */
  actions?: Query[];
  /** The page has work of its own to finish. */
  busy?: boolean;
  inputs: ComponentChildren;
  /** Shown while there is nothing to solve. */
  start?: StartProps;
  /** Whether there is nothing to solve, if that is not just when the answer is idle. */
  empty?: boolean;
  /** In place of the draft's Undo and Clear. */
  tools?: ComponentChildren;
  /** What is in the Settings sheet, and the fields whose problems it shows. */
  settings?: ComponentChildren;
  settingFields?: Field[];
  chips?: Chips;
  /** A sentence on the answer, which screen readers announce. */
  summary?: string;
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

function InForce({ draft, chips }: { draft: Draft; chips: Chips }) {
  return (
    <ul class="in-force" aria-label="Settings in force">
      {draft.visiting && draft.previous && (
        <li class="mine">
          <button type="button" onClick={() => draft.goBack()}>
            Back to mine
          </button>
        </li>
      )}
      {chips.map((chip) => chip && <SettingChip key={chip.text} {...chip} />)}
    </ul>
  );
}

export function Layout(props: Props) {
  const {
    draft,
    answer,
    actions = [],
    busy,
    inputs,
    start,
    settings,
    settingFields = [],
    chips = [],
  } = props;
  const { empty = answer.state === "idle", tools, summary, children } = props;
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
  const isSetting = ({ field }: Problem) => settingFields.includes(field as Field);
  return (
    <main class={draft.kind} data-state={state}>
      <Toolbar draft={draft} hasSettings={!!settings}>
        {tools}
      </Toolbar>
      <Problems.Provider value={problems.filter((problem) => !isSetting(problem))}>
        {inputs && (
          <section class="inputs stack" aria-label="Puzzle">
            {inputs}
          </section>
        )}
        <section class="results stack" aria-label="Answer">
          {failure && (
            <Alert problem={{ error: failure.text, field: "", retry: failure.retry ? retry : undefined }} />
          )}
          <InForce {...{ draft, chips }} />
          <Settings problems={problems.filter(isSetting)}>{settings}</Settings>
          {python.phase === "loading" && !empty && <Loading fraction={python.fraction} />}
          <ExtraProgress />
          <div class="answer stack" aria-busy={answer.stale}>
            <p class="summary" role="status" tabIndex={-1}>
              {answer.response ? summary : ""}
            </p>
            {answer.response && !failure ? children : null}
          </div>
          {empty && start && <Start draft={draft} {...start} />}
          {python.phase === "loading" && empty && <Loading fraction={python.fraction} />}
        </section>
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
  if (top < 0 || top > innerHeight - 200) scrollBy({ top: top - innerHeight / 3 });
}
