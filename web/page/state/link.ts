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

/** Messengers take a closing mark for the sentence's own, and stars for bold type. */
const AT_RISK = /\*|[^a-z\d]$/gi;

const escaped = (mark: string) =>
  mark === "+" ? "%20" : `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;

/** The link without its `#`, or null if the puzzle is too big for one. */
export function toLink(kind: Kind, fields: Fields): string | null {
  // A puzzle of photographs is on the person's device alone.
  if (fields.pictures) return kind;
  if (isLong(fields)) return null;
  // A person's word list is on their device alone.
  const shared = filtered(fields, (name) => name !== "word_list");
  const query = new URLSearchParams(entriesOf(shared))
    .toString()
    .replace(/%2C/g, ",")
    .replace(AT_RISK, escaped);
  return query.length > LONGEST_LINK ? null : kind + (query && `?${query}`);
}

export function fromLink(hash: string): { kind: string; fields: Fields } {
  const [kind, ...query] = hash.replace(/^#\/?/, "").split("?");
  return { kind: kind.toLowerCase(), fields: Object.fromEntries(new URLSearchParams(query.join("?"))) };
}

function isJson(spelling: Spelling, name: Field, text: string): boolean {
  return spelling[name] === "json" || (spelling[name] === "list" && text.startsWith("["));
}

/** Whether a field's JSON stops short or is mangled. */
export function isBroken(fields: Fields, spelling: Spelling, name: string): boolean {
  const text = fields[name as Field];
  return !!text && isJson(spelling, name as Field, text) && parseJson(text) === undefined;
}

/** Nothing is checked: broken JSON goes on as text, for Python to refuse. */
export function toRequest<K extends Kind>(fields: Fields<K>, spelling: Spelling<K>): Requests[K] {
  const read = (name: Field, text: string) => (isJson(spelling, name, text) ? parseJson(text) : null) ?? text;
  return Object.fromEntries(
    entriesOf(tidy(fields)).map(([name, text]) => [name, read(name, text)]),
  ) as Requests[K];
}
