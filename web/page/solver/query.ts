/** Requests to Python, of which only the newest matters, so that a late answer never replaces a newer one. */

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Requests, Responses } from "../../generated/requests";
import type { Attachment } from "../../protocol";
import type { Fields, Kind } from "../state/link";
import { openList, revisionOf } from "../state/wordLists";
import { explain } from "./failures";
import * as python from "./python";

export interface Problem {
  error: string;
  field: string;
  line?: number;
  /** The puzzle that a refused screenshot is of. */
  puzzle?: string;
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
  /** Files that the request names. A stored word list is attached without being given here. */
  files?: Attachment[];
}

const listOf = (request: object | null) => (request as Fields | null)?.word_list;

export class Query<K extends Kind = Kind> {
  private readonly state = signal<Answer<Responses[K]>>({ state: "idle" });
  /** A request can be megabytes long, so each is turned into JSON once. */
  private readonly texts = new WeakMap<object, string>();
  private newest: { text?: string; revision?: string; job?: number; settle?: () => void } = {};

  constructor(private readonly kind: K) {}

  get answer(): Answer<Responses[K]> {
    return this.state.value;
  }

  /** Whether this is the newest request, and its word list has not changed since. */
  isAbout(request: Requests[K] | null): boolean {
    return revisionOf(listOf(request)) === this.newest.revision && this.textOf(request) === this.newest.text;
  }

  /** Keeps the answer for another spelling of the newest request, which so need not be asked. */
  respell(request: Requests[K]): void {
    this.newest.text = this.textOf(request);
  }

  /** Gives the final response, or nothing if the request is refused or superseded. */
  ask(request: Requests[K], { waitMs = 0, files = [] }: Asking = {}): Promise<Responses[K] | undefined> {
    const name = listOf(request);
    this.supersede({ state: "working", response: this.state.peek().response, stale: true });
    const mine = Object.assign(this.newest, { text: this.textOf(request), revision: revisionOf(name) });
    const send = async (resolve: (response?: Responses[K] | Promise<Responses[K] | undefined>) => void) => {
      mine.settle = resolve;
      if (waitMs) await new Promise((waited) => setTimeout(waited, waitMs));
      const list = name && (files.find((file) => file.name === name) ?? (await openList(name)));
      if (mine !== this.newest) return;
      const refuse = (problem: Problem) => {
        this.state.value = { state: "error", problem };
        if (!problem.retry) resolve();
      };
      if (name && !list) {
        const error = `The word list "${name}" is not on this device. Load its file, or choose another.`;
        return refuse({ error, field: "word_list" });
      }
      const retry = () => {
        mine.settle = undefined;
        resolve(this.ask(request, { files }));
      };
      mine.job = python.submit({
        request: mine.text as string,
        files: [...new Set(list ? [...files, list] : files)],
        onResponse: (response, done) => {
          if ((response as Problem).error) return refuse(response as Problem);
          this.state.value = { state: done ? "done" : "working", response: response as Responses[K] };
          if (done) resolve(response as Responses[K]);
        },
        onFailure: (failure, extra) => refuse({ error: explain(failure, extra), field: "", retry }),
      });
    };
    return new Promise(send);
  }

  /** Ends the search, and keeps the best response so far. */
  stop(): void {
    if (this.newest.job) python.stop(this.newest.job);
  }

  /** Goes on from where the newest request was stopped. Gives false if it was not stopped. */
  resume(): boolean {
    const resumed = !!this.newest.job && python.resume(this.newest.job);
    if (resumed) this.state.value = { state: "working", response: this.state.peek().response };
    return resumed;
  }

  /** Drops the newest request. `answer` is for work that the page does before it can ask. */
  supersede(answer: Answer<Responses[K]> = { state: "idle" }): void {
    if (this.newest.job) python.drop(this.newest.job);
    this.newest.settle?.();
    this.newest = {};
    this.state.value = answer;
  }

  /** Shows a problem that the page found by itself. */
  refuse(error: string, field: string): void {
    this.supersede({ state: "error", problem: { error, field } });
  }

  private textOf(request: Requests[K] | null): string | undefined {
    if (!request) return undefined;
    if (!this.texts.has(request)) this.texts.set(request, JSON.stringify({ puzzle: this.kind, ...request }));
    return this.texts.get(request);
  }
}

/** The answer to this request, which is asked whenever it, or its word list, changes. */
export function useAnswer<K extends Kind>(
  query: Query<K>,
  request: Requests[K] | null,
  waitMs = 0,
): Answer<Responses[K]> {
  const { answer } = query;
  useLayoutEffect(() => {
    if (query.isAbout(request)) return;
    if (request) query.ask(request, { waitMs });
    else query.supersede();
  });
  if (query.isAbout(request)) return answer;
  return request ? { state: "working", response: answer.response, stale: true } : { state: "idle" };
}
