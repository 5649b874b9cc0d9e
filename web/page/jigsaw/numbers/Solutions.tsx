/** Steps through a puzzle's solutions. */

import { counted } from "../../widgets/output";
import type { Assembly } from "../assembly";
import { draft } from "../puzzle";

export function Solutions({ count }: { count: Assembly }) {
  const at = Number(draft.fields.solution) || 0;
  const solutions = count.status === "solved" ? Math.max(at + 1, count.solutions ?? 0) : 0;
  const total = `${count.counted_all ? "" : "at least "}${counted(solutions, "solution")}`;
  const step = (to: number) => () => draft.edit({ solution: to ? String(to) : "" });
  // It is there from the start of a count, or else it would arrive where Stop had been.
  if (solutions < 2 && !(count.counted_all === false && count.progress < 1)) return null;
  return (
    <nav class="row spread solutions" aria-label="Solutions" data-repeats>
      <button type="button" disabled={at < 1} onClick={step(at - 1)}>
        Previous
      </button>
      <span>{solutions ? `${at + 1} of ${total}` : "No solution yet"}</span>
      <button type="button" disabled={at + 1 >= solutions} onClick={step(at + 1)}>
        Next
      </button>
    </nav>
  );
}
