/** Steps through a puzzle's solutions, which are counted only once. */

import type { Draft } from "../state/draft";
import { type Fields, same } from "../state/link";
import { counted } from "../widgets/output";
import type { Assembly } from "./assembly";

let lastCount: { fields: Fields; solutions: number } | undefined;

/** How many solutions there are, if these fields, at any step, have been counted to the end. */
export function knownCount(fields: Fields): number | undefined {
  return lastCount && same({ ...fields, solution: "" }, lastCount.fields) ? lastCount.solutions : undefined;
}

export function Solutions({ draft, assembly }: { draft: Draft<"jigsaw">; assembly: Assembly }) {
  const { fields } = draft;
  if (assembly.counted_all)
    lastCount = { fields: { ...fields, solution: "" }, solutions: assembly.solutions ?? 0 };
  const known = knownCount(fields);
  const solutions = known ?? assembly.solutions ?? 0;
  const at = Number(fields.solution) || 0;
  const step = (to: number) => () => draft.edit({ solution: to ? String(to) : "" });
  if (solutions < 2) return null;
  return (
    <nav class="row spread" aria-label="Solutions">
      <button type="button" disabled={at < 1} onClick={step(at - 1)}>
        Previous
      </button>
      <span>
        {at + 1} of {known ? "" : "at least "}
        {counted(solutions, "solution")}
      </span>
      <button type="button" disabled={at + 1 >= solutions} onClick={step(at + 1)}>
        Next
      </button>
    </nav>
  );
}
