/** What to tell a person when Python cannot answer. */

import type { Failure } from "../../protocol";
import { describeExtra } from "./extras";

export const FAILURES: Record<Failure, { text: string; retry: boolean }> = {
  download: {
    text: "Part of the solver did not download. Check your connection and retry. If it fails again, reload the page.",
    retry: true,
  },
  absent: {
    text: "This device does not have part of the solver yet. Connect to the internet and retry. After that it works offline.",
    retry: true,
  },
  stalled: { text: "The solver stopped responding. Check your connection and retry.", retry: true },
  mime: {
    text:
      "This site's server sends the solver with the wrong MIME type. Its owner needs to serve .js files " +
      "as text/javascript.",
    retry: true,
  },
  policy: {
    text:
      "This site's content security policy forbids WebAssembly, which the solver needs. " +
      "Its owner needs to add 'wasm-unsafe-eval' to script-src.",
    retry: true,
  },
  old: {
    text:
      "This browser is too old to run the solver, or has WebAssembly turned off. " +
      "Use Chrome 112, Firefox 114, Safari 16.4 or later.",
    retry: false,
  },
  crash: {
    text: "The solver crashed. Retry; if it happens again, close other tabs or try a smaller puzzle.",
    retry: true,
  },
  file: {
    text:
      "The solver cannot run from a file:// address. Put this folder on a web server, " +
      'or run "python3 build.py serve" and open the address that it prints.',
    retry: false,
  },
};

/** Why one request failed, naming the extra that it lacks. */
export function explain(failure: Failure, extra?: string): string {
  const { text } = FAILURES[failure];
  return extra ? text.replace("part of the solver", describeExtra(extra)) : text;
}
