/** Errors, shown beside the field that they are about. */

import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Problem } from "../solver/query";
import type { Field } from "../state/link";
import { HandOver } from "./HandOver";

export const Problems = createContext<Problem[]>([]);

export function useProblem(...fields: string[]): Problem | undefined {
  return useContext(Problems).find(({ field }) => fields.includes(field));
}

/** The first problem that none of these fields will show. */
export function useOtherProblem(shownElsewhere: Field[]): Problem | undefined {
  return useContext(Problems).find(({ field }) => !shownElsewhere.includes(field as Field));
}

export function Alert({ problem, children }: { problem?: Problem; children?: ComponentChildren }) {
  if (!problem) return null;
  return (
    <div class="alert">
      <p role="alert" id={`${problem.field}-problem`}>
        {problem.error}
      </p>
      {problem.retry && (
        <button type="button" onClick={problem.retry}>
          Retry
        </button>
      )}
      {problem.puzzle && <HandOver puzzle={problem.puzzle} />}
      {children}
    </div>
  );
}

export function FieldAlert({ field }: { field: string }) {
  return <Alert problem={useProblem(field)} />;
}

/** Goes beside a puzzle's main input, and takes every problem that has no place of its own. */
export function MainAlert({ except }: { except: Field[] }) {
  return <Alert problem={useOtherProblem(except)} />;
}

/** The attributes that tie an input to its alert. */
export function useInvalid(field: string) {
  return useProblem(field) && { "aria-invalid": true, "aria-describedby": `${field}-problem` };
}
