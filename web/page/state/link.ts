/** A puzzle as a link: `#rack?letters=cmal`. */

import type { Requests } from "../../generated/requests";
import { parseJson } from "./checks";

export type Kind = keyof Requests;

/** The name of a field in this kind of request or, by default, in any kind. */
export type Field<K extends Kind = Kind> = K extends Kind ? keyof Requests[K] & string : never;

/** A request's fields, as a link spells them: text as it is, and JSON for the rest. */
export type Fields<K extends Kind = Kind> = { [F in Field<K>]?: string };

/** How each field is spelled. A `list` is JSON if it starts with a bracket, or else text. */
export type Spelling<K extends Kind = Kind> = { [F in Field<K>]?: "text" | "json" | "list" };

const LONGEST_LINK = 8000;

const entriesOf = (fields: object) => Object.entries(fields) as [Field, string][];

export const isEmpty = (fields: object) => Object.keys(fields).length === 0;

export const isLong = (fields: Fields) => entriesOf(fields).some(([, text]) => text.length > LONGEST_LINK);

export const same = (a: Fields, b: Fields) =>
  entriesOf({ ...a, ...b }).every(([name]) => a[name] === b[name]);

export function filtered(fields: Fields, wanted: (name: Field, text: string) => unknown): Fields {
  return Object.fromEntries(entriesOf(fields).filter(([name, text]) => wanted(name, text)));
}

/** An empty field is one that is left out. */
export const tidy = (fields: Fields) => filtered(fields, (_, text) => text);

/** The link without its `#`, or null if the puzzle is too big for one. */
export function toLink(kind: Kind, fields: Fields): string | null {
  if (isLong(fields)) return null;
  const query = new URLSearchParams(entriesOf(fields)).toString().replace(/%2C/g, ",");
  return query.length > LONGEST_LINK ? null : kind + (query && `?${query}`);
}

export function fromLink(hash: string): { kind: string; fields: Fields } {
  const [kind, ...query] = hash.replace(/^#\/?/, "").split("?");
  return { kind: kind.toLowerCase(), fields: Object.fromEntries(new URLSearchParams(query.join("?"))) };
}

/** Nothing is checked: broken JSON goes on as text, so that Python can say what the field should be. */
export function toRequest<K extends Kind>(fields: Fields<K>, spelling: Spelling<K>): Requests[K] {
  const read = ([name, text]: [Field, string]) => {
    const spelled = (spelling as Spelling)[name];
    const isJson = spelled === "json" || (spelled === "list" && text.startsWith("["));
    return [name, (isJson ? parseJson(text) : null) ?? text];
  };
  return Object.fromEntries(entriesOf(tidy(fields)).map(read));
}
