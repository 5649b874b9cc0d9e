/** A puzzle as a link: `#rack?letters=cmal`. */

import { parseJson } from "./storage";

/** A request's fields, as a link spells them: text as it is, and JSON for the rest. None is empty. */
export type Fields = Record<string, string>;

/** How each field of a puzzle is spelled. A `list` is JSON if it starts with a bracket, or else text. */
export type Spelling = Record<string, "text" | "json" | "list">;

export const LONGEST_LINK = 8000;

export const isEmpty = (fields: Fields) => Object.keys(fields).length === 0;

export function same(a: Fields, b: Fields): boolean {
  return Object.keys({ ...a, ...b }).every((name) => a[name] === b[name]);
}

export function tidy(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== ""));
}

/** The link without its `#`, or null if the puzzle is too big for one. */
export function toLink(puzzle: string, fields: Fields): string | null {
  if (Object.values(fields).some((value) => value.length > LONGEST_LINK)) return null;
  const query = new URLSearchParams(fields).toString().replace(/%2C/g, ",");
  return query.length > LONGEST_LINK ? null : puzzle + (query && `?${query}`);
}

export function fromLink(hash: string): { puzzle: string; fields: Fields } {
  const [puzzle, ...query] = hash.replace(/^#\/?/, "").split("?");
  const fields = Object.fromEntries(new URLSearchParams(query.join("?")));
  return { puzzle: puzzle.toLowerCase(), fields };
}

/** Broken JSON goes on as text, so that Python can say what the field should be. */
export function toRequest(fields: Fields, spelling: Spelling): Record<string, unknown> {
  const isJson = (name: string) =>
    spelling[name] === "json" || (spelling[name] === "list" && fields[name].startsWith("["));
  return Object.fromEntries(
    Object.entries(fields).map(([name, text]) => [name, (isJson(name) ? parseJson(text) : null) ?? text]),
  );
}
