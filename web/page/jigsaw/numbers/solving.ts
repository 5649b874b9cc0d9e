/** The searches behind the tab. A later solution has its own, so that stepping never disturbs a count. */

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { JIGSAW_SPELLING } from "../../../generated/requests";
import { type Answer, Query, useAnswer } from "../../solver/query";
import { type Fields, toRequest } from "../../state/link";
import { notify } from "../../state/notices";
import type { Assembly } from "../assembly";
import { draft } from "../puzzle";
import { isTyping } from "./editing";
import { alike, type Sample } from "./likeness";
import { longerSeconds, usualSeconds } from "./Rules";

/** A half-typed line or size is an error, so typing waits for a pause. */
const TYPING_MS = 500;

const solving = new Query("jigsaw");
const stepping = new Query("jigsaw");

export interface Searches {
  /** The verdict and the count, with the first solution. */
  first: Answer<Assembly>;
  /** Idle unless another solution is asked for. */
  later: Answer<Assembly>;
  /** Whichever of the two is to be drawn. */
  wanted: Answer<Assembly>;
  /** Stops the count or, with none running, the search for a later solution. */
  stop: () => void;
  /** Goes on after Stop, or for longer after time ran out. */
  resume: () => void;
}

const requestFor = (fields: Fields<"jigsaw">) =>
  fields.pieces?.trim()
    ? toRequest<"jigsaw">({ seconds: usualSeconds(fields), ...fields }, JIGSAW_SPELLING)
    : null;

export const ranOutOfTime = ({ state, response }: Answer<Assembly>) =>
  state === "done" &&
  response?.progress === 1 &&
  (response.status === "timeout" || response.counted_all === false);

export function useSearches(puzzle: Sample): Searches {
  const waitMs = isTyping() ? TYPING_MS : 0;
  const { fields } = draft;
  const [firstRequest, laterRequest] = useMemo(() => {
    const seconds = fields.seconds ?? usualSeconds(fields);
    const later = fields.solution ? { ...fields, seconds, count: "" } : {};
    return [requestFor({ ...fields, solution: "" }), requestFor(later)];
  }, [fields]);
  const first = useAnswer(solving, firstRequest, waitMs);
  const later = useAnswer(stepping, laterRequest, waitMs);
  const lacking = later.problem?.field === "solution";
  useLayoutEffect(() => {
    if (!lacking) return;
    draft.respell({ solution: "" });
    notify("These pieces have no such solution, so this is the first.");
  }, [lacking]);

  // The last layout stays until the next comes, so that nothing jumps, unless it is another puzzle's.
  const last = useRef<{ puzzle: Sample; response?: Assembly }>({ puzzle });
  const wanted = laterRequest && !lacking && first.response?.status === "solved" ? later : first;
  const isEarly = wanted === later ? later.response?.status !== "solved" : !first.response?.rows.length;
  const waiting = wanted.stale || (wanted.state === "working" && isEarly);
  if (!waiting) last.current = { puzzle, response: wanted.response };
  const held = alike(last.current.puzzle, puzzle) ? last.current.response : undefined;

  function resume() {
    const resumed = [solving.resume(), stepping.resume()];
    if (!resumed.includes(true) && [first, later].some(ranOutOfTime))
      draft.edit({ seconds: longerSeconds(fields) });
    else if (firstRequest && isTyping() && first.stale) solving.ask(firstRequest);
  }

  return {
    first,
    later,
    wanted:
      waiting && (held || wanted.stale || wanted === later)
        ? { ...wanted, stale: true, response: held ?? (first.stale ? undefined : first.response) }
        : wanted,
    stop: () => (first.state === "working" ? solving : stepping).stop(),
    resume,
  };
}
