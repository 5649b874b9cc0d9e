/** The large parts that are fetched when first wanted: numpy for pictures, and each language's words. */

import { signal } from "@preact/signals";
import type { Extra } from "../../protocol";

/** By name: `numpy`, or a language's code. It is empty until Python has started. */
export const extras = signal<Record<string, Extra | undefined>>({});

/** What a person would call it, as in "the French word list". */
export function describeExtra(name: string): string {
  if (name === "numpy") return "the picture reader";
  if (name === "stock") return "part of the solver";
  return `the ${new Intl.DisplayNames("en", { type: "language" }).of(name)} word list`;
}
