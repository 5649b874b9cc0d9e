/** A jigsaw from photographs, as the tab's draft holds it. The empty tab needs this, so it stays small. */

import { computed, signal } from "@preact/signals";
import type { Problem } from "../../solver/query";
import { isText, listOf, objectOf, parseJson } from "../../state/checks";
import type { Fields } from "../../state/link";
import { counted } from "../../widgets/output";
import { draft } from "../puzzle";

/** What the person said of one step: the ids of joins that fit, and of those that do not. */
export interface Reply {
  confirm: string[];
  forbid: string[];
}

export interface Album {
  /** The ids of its photographs. */
  pictures: string[];
  backs: boolean;
  replies: Reply[];
}

/** The id of the example's photograph, which is drawn afresh and never stored. */
export const EXAMPLE = "example";

const isTexts = listOf(isText);
const isReplies = listOf(objectOf({ confirm: isTexts, forbid: isTexts }));

export function albumIn(fields: Record<string, string | undefined>): Album {
  const [pictures, replies] = [fields.pictures, fields.replies].map((text) => parseJson(text ?? ""));
  return {
    pictures: isTexts(pictures) ? (pictures as string[]) : [],
    backs: !!fields.backs,
    replies: isReplies(replies) ? (replies as Reply[]) : [],
  };
}

/** With no photograph there is no puzzle, so every field is then empty. */
export function fieldsOf({ pictures, backs, replies }: Album): Fields {
  const spell = (value: unknown, wanted: unknown) => (pictures.length && wanted ? JSON.stringify(value) : "");
  return {
    pictures: spell(pictures, true),
    backs: spell(true, backs),
    replies: spell(replies, replies.length),
  } as Fields;
}

export const album = computed(() => albumIn(draft.fields));

export function editAlbum(change: Partial<Album>): void {
  draft.edit(fieldsOf({ ...album.value, ...change }));
}

export function showExample(): void {
  draft.visit(fieldsOf({ pictures: [EXAMPLE], backs: false, replies: [] }));
}

/** An id begins with the time at which its photograph was added. */
export const timeOf = (id: string) => Number.parseInt(id, 10);

/** A line for the list of recent puzzles, or nothing if the puzzle is not of photographs. */
export function describeAlbum(fields: Fields): string | undefined {
  const { pictures, replies } = albumIn(fields);
  if (!pictures.length) return undefined;
  const steps = replies.length ? `, ${counted(replies.length, "step")}` : "";
  if (pictures[0] === EXAMPLE) return `The example${steps}`;
  const when = new Date(timeOf(pictures[0])).toLocaleString([], {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
  return `${counted(pictures.length, "photograph")}${steps}, ${when}`;
}

export interface Picked {
  file: File;
  /** The id of the photograph that it is a retake of. */
  replaces?: string;
}

/** Files that wait to be read. The first is being read. */
export const waiting = signal<Picked[]>([]);
/** Why files of the latest pick were not taken. */
export const refusal = signal<Problem | undefined>(undefined);
/** The face-down switch, until there is a puzzle to hold it. */
export const startsFaceDown = signal(false);

export function pick(files: File[], replaces?: string): void {
  if (!waiting.value.length) refusal.value = undefined;
  waiting.value = [...waiting.value, ...files.map((file) => ({ file, replaces }))];
}
