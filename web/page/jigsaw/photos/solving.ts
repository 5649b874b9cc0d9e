/** The album's layout. A step that fits changes nothing in it, so it is not worked out again for each. */

import { useMemo } from "preact/hooks";
import type { Requests, Responses } from "../../../generated/requests";
import { type Answer, Query, useAnswer } from "../../solver/query";
import type { Album } from "./album";
import { stillHolds } from "./progress";
import type { Photograph } from "./store";

export type Assembly = Responses["jigsaw_photos"];
export type Request = Required<Requests["jigsaw_photos"]> & { confirm: string[]; forbid: string[] };

/** The most that Python allows. The person has Stop. */
const SECONDS = 3600;

export const solving = new Query("jigsaw_photos");

let asked: Request | undefined;
let finished: { request: Request; assembly: Assembly } | undefined;

const samePieces = (one: Request, other: Request) =>
  one.backs === other.backs &&
  one.pictures.length === other.pictures.length &&
  one.pictures.every((description, at) => description === other.pictures[at]);

function requestFor({ backs, replies }: Album, photographs: Photograph[]): Request {
  const wanted = {
    pictures: photographs.map(({ description }) => description),
    backs,
    seconds: SECONDS,
    confirm: replies.flatMap(({ confirm }) => confirm),
    forbid: replies.flatMap(({ forbid }) => forbid),
  };
  const steps = finished && finished.request === asked ? finished.assembly.steps : [];
  if (!asked || !samePieces(asked, wanted) || !stillHolds(asked, steps, wanted)) asked = wanted;
  return asked;
}

/**
 * The answer, and the layout to draw: while the same pieces are solved again, that is the last one. With no
 * photographs nothing is asked, and while more are being read, nothing new.
 */
export function useAssembly(
  album: Album,
  photographs: Photograph[] | undefined,
  isReading: boolean,
): { answer: Answer<Assembly>; assembly?: Assembly } {
  const wanted = photographs?.length ? requestFor(album, photographs) : null;
  const request = isReading && wanted !== finished?.request ? null : wanted;
  const answer = useAnswer(solving, request);
  const response = answer.stale ? undefined : answer.response;
  if (request && response && answer.state === "done") finished = { request, assembly: response };
  else if (request && answer.state === "working" && finished?.request === request) finished = undefined;
  // A search reports the same layout several times a second, and its message changes when the layout does.
  const soFar = useMemo(() => response, [request, response?.message]);
  const last = request && finished && samePieces(finished.request, request) ? finished.assembly : undefined;
  return { answer, assembly: last ?? soFar };
}
