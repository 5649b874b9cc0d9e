/** What the page, the worker and the service worker say to each other. */

/** A worker's name, as JSON, so that it has these before its first download. */
export interface StartOptions {
  /** The last start failed, so nothing kept from it is trusted. */
  retry?: boolean;
  /** Start with Pyodide's own loader, because the quick start does not work here. */
  stock?: boolean;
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

/** A large part that is fetched when first wanted, and then kept: `numpy`, or a language's words. */
export interface Extra {
  name: string;
  bytes: number;
  state: "absent" | "loading" | "here";
  /** How much of it has arrived. */
  fraction: number;
}

/** `stop` asks for the best response so far, and pauses the job; `drop` is for one that is superseded. */
export type ToWorker =
  | Ask
  | { type: "stop" | "resume" | "drop"; id: number }
  | { type: "fetch"; extra: string }
  | { type: "release"; name: string };

export type FromWorker =
  | { type: "loading"; fraction: number }
  | { type: "ready"; lock: string | null }
  | { type: "extra"; extra: Extra }
  | { type: "response"; id: number; response: string; done: boolean; paused: boolean }
  | { type: "failed"; failure: Failure; id?: number; extra?: string }
  /** Something that leans on Pyodide's private parts has failed. */
  | { type: "needs stock" };

/** Why Python cannot answer. The page has a sentence for each. */
export type Failure = "download" | "absent" | "mime" | "policy" | "old" | "crash" | "file" | "stalled";

/** The service worker's answer to a page that sends it `{ release }`. A waiting one is sent "take over". */
export type OfflineCopy = "whole" | "incomplete" | "no room" | "another release";
