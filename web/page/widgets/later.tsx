/** A component that is not on the first screen, and so is left out of the first download. */

import { signal } from "@preact/signals";
import { type FunctionComponent, h } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { FAILURES } from "../solver/failures";
import { Alert } from "./Alert";

/**
 * `const Editor = later(async () => (await import("./Editor")).Editor)`. It draws nothing until its script has
 * run. That is before the next frame once Python has started, since every script is fetched then.
 */
export function later<Props>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | "failed" | undefined>(undefined);
  const retry = async () => {
    loaded.value = await load().catch(() => "failed" as const);
  };
  return (props) => {
    useLayoutEffect(() => void retry(), []);
    if (loaded.value === "failed")
      return <Alert problem={{ error: FAILURES.download.text, field: "", retry }} />;
    return loaded.value ? h(loaded.value, props as Props & {}) : null;
  };
}
