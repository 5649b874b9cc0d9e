/** Steps through a puzzle's solutions. */

import { counted } from "../widgets/output";
import type { Assembly } from "./assembly";
import { draft } from "./puzzle";

export function Solutions({ count }: { count: Assembly }) {
  const at = Number(draft.fields.solution) || 0;
  const solutions = Math.max(at + 1, count.solutions ?? 0);
  const step = (to: number) => () => draft.edit({ solution: to ? String(to) : "" });
  if (solutions < 2) return null;
  return (
    <nav class="row spread solutions" aria-label="Solutions" data-repeats>
      <button type="button" disabled={at < 1} onClick={step(at - 1)}>
        Previous
      </button>
      <span>
        {at + 1} of {count.counted_all ? "" : "at least "}
        {counted(solutions, "solution")}
      </span>
      <button type="button" disabled={at + 1 >= solutions} onClick={step(at + 1)}>
        Next
      </button>
    </nav>
  );
}
