/** How far the person has got through a layout's steps, from their replies. */

import type { JigsawPhotoCandidate as Candidate, JigsawPhotoStep as Step } from "../../../generated/requests";
import type { Reply } from "./album";

export type { Candidate, Step };

const idsOf = (step: Step) => step.joins.map(({ id }) => id);

export const fits = (step: Step): Reply => ({ confirm: idsOf(step), forbid: [] });

export const doesNotFit = (step: Step, tried?: Candidate): Reply => ({
  confirm: [],
  forbid: tried ? [tried.id] : idsOf(step),
});

export const anotherFits = (step: Step, { id }: Candidate): Reply => ({
  confirm: [id],
  forbid: idsOf(step),
});

/** The next likeliest pieces for a guess's place, each once. */
export function candidatesFor(step: Step): Candidate[] {
  const others = step.sure ? [] : step.joins[0].others;
  return others.filter(({ name }, at) => others.findIndex((other) => other.name === name) === at);
}

/**
 * The names of the pieces that are laid, and the step that is next. A part's first piece has no join to
 * confirm, so an empty reply says that it is taken, until the second piece is laid against it.
 */
export function progressOf(steps: Step[], replies: Reply[]): { laid: Set<string>; next?: Step } {
  const confirmed = new Set(replies.flatMap(({ confirm }) => confirm));
  const laid = new Set(steps.filter(({ done }) => done).map(({ name }) => name));
  for (const step of steps)
    for (const join of step.joins) if (confirmed.has(join.id)) laid.add(step.name).add(join.name);
  const firstLeft = () => steps.find(({ name }) => !laid.has(name));
  const [first, last] = [firstLeft(), replies.at(-1)];
  if (first && !first.joins.length && last && !last.confirm.length && !last.forbid.length)
    laid.add(first.name);
  return { laid, next: firstLeft() };
}

/** Whether the steps that answered `asked` also answer `now`: all that is new is that some of them fit. */
export function stillHolds(asked: Reply, steps: Step[], now: Reply): boolean {
  const made = new Set(steps.flatMap(idsOf));
  return (
    asked.forbid.join() === now.forbid.join() &&
    asked.confirm.every((id, at) => id === now.confirm[at]) &&
    now.confirm.slice(asked.confirm.length).every((id) => made.has(id))
  );
}
