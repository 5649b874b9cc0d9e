/** What the page and the worker say to each other. */

/** A worker's name, as JSON, so that it has these before its first download. */
export interface StartOptions {
  /** The last start failed, so nothing kept from it is trusted. */
  retry?: boolean;
  /** It keeps nothing for the next visit. */
  embedded?: boolean;
}

/** A file that a request names, such as a person's word list. */
export interface Attachment {
  name: string;
  bytes: ArrayBuffer;
}

/** A request for `pysolvers.steps`, as JSON. A file travels with the first request to name it. */
export interface Ask {
  type: "ask";
  id: number;
  request: string;
  files: Attachment[];
}

/** `stop` asks for the best response so far; `drop` is for a request that has been superseded. */
export type ToWorker = Ask | { type: "stop" | "drop"; id: number };

export type FromWorker =
  | { type: "loading"; fraction: number }
  | { type: "ready"; lock: string | null }
  | { type: "response"; id: number; response: string; done: boolean }
  | { type: "failed"; failure: Failure; id?: number };

/** Why Python cannot answer. The page has a sentence for each. */
export type Failure = "download" | "mime" | "old" | "crash" | "file" | "stalled";
