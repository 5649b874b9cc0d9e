/** A line of requests of which only the newest matters, so that a late answer never replaces a newer one. */

import { useLayoutEffect, useMemo } from "preact/hooks";
import { Store, useStore } from "../state/store";
import { openList, type WordList } from "../state/wordLists";
import { FAILURES } from "./failures";
import * as python from "./python";

export type Request = { puzzle: string; word_list?: string } & Record<string, unknown>;

export interface Problem {
  error: string;
  field: string;
  line?: number;
  retry?: () => void;
}

export interface Answer<R> {
  state: "idle" | "working" | "done" | "error";
  /** While `stale`, it answers an earlier request. */
  response?: R;
  stale?: boolean;
  problem?: Problem;
}

interface Asking {
  waitMs?: number;
  /** A word list that is not yet stored. */
  list?: WordList;
  /** The request's JSON, if it is already made. */
  key?: string | null;
}

const keyOf = (request: Request | null) => request && JSON.stringify(request);

/** The last answer stays this long, so that typing does not flicker. */
const STALE_MS = 120;

export class Lane<R> extends Store<Answer<R>> {
  /** The newest request, as JSON. */
  key: string | null = null;
  private request: Request | null = null;
  private id = 0;
  private turn = 0;

  constructor() {
    super({ state: "idle" });
  }

  /** Supersedes the request before. */
  async ask(request: Request | null, { waitMs = 0, list, key = keyOf(request) }: Asking = {}) {
    const turn = ++this.turn;
    python.drop(this.id);
    this.request = request;
    this.key = key;
    if (!request || !key) return this.set({ state: "idle" });
    this.set({ state: "working", response: this.value.response, stale: true });

    setTimeout(
      () => turn === this.turn && this.value.stale && this.set({ state: "working", stale: true }),
      STALE_MS,
    );

    if (waitMs) await new Promise((resolve) => setTimeout(resolve, waitMs));
    if (request.word_list) list ??= await openList(request.word_list);
    if (turn !== this.turn) return;
    if (request.word_list && !list) {
      const error = `The word list "${request.word_list}" is not on this device. Load its file, or choose another.`;
      return this.refuse({ error, field: "word_list" });
    }
    this.id = python.submit({
      request: key,
      files: list ? [list] : [],
      onResponse: (response, done) => {
        if ((response as Problem).error) this.refuse(response as Problem);
        else this.set({ state: done ? "done" : "working", response: response as R });
      },
      onFailure: (failure) =>
        this.refuse({ error: FAILURES[failure].text, field: "", retry: () => this.ask(request, { list }) }),
    });
  }

  again(): void {
    this.ask(this.request);
  }

  /** Ends the search, and keeps the best response so far. */
  stop(): void {
    python.stop(this.id);
  }

  refuse(problem: Problem): void {
    this.set({ state: "error", problem });
  }
}

/** A lane for errands, such as reading a picture, whose response is acted on once. */
export class Errand<R> extends Lane<R> {
  private act?: (response: R) => void;

  constructor() {
    super();
    this.watch(({ state, response }) => state === "done" && this.act?.(response as R));
  }

  run(request: Request, act: (response: R) => void, list?: WordList): void {
    this.act = act;
    this.ask(request, { list });
  }

  cancel(): void {
    if (this.value.state !== "idle") this.ask(null);
  }
}

/** The lane's answer to this request, which is asked whenever it changes. */
export function useAnswer<R>(lane: Lane<R>, request: Request | null, waitMs = 0): Answer<R> {
  const answer = useStore(lane);
  const key = useMemo(() => keyOf(request), [request]);
  useLayoutEffect(() => {
    if (key !== lane.key) lane.ask(request, { waitMs, key });
  }, [key]);
  if (key === lane.key) return answer;
  return key ? { state: "working", response: answer.response, stale: true } : { state: "idle" };
}

/** An errand's state. Its error goes away when the person moves on, which changes `since`. */
export function useErrand<R>(errand: Errand<R>, since: unknown): Answer<R> {
  useLayoutEffect(() => () => void (errand.value.state === "error" && errand.cancel()), [since]);
  return useStore(errand);
}
