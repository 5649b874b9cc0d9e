/** The changes made to boards. Each knows the board that it led to, so every game finds its own. */

import { isText, listOf, mapOf, objectOf } from "../state/checks";
import { embedded } from "../state/host";
import type { Fields } from "../state/link";
import { Stored } from "../state/storage";
import { draft } from "./position";

type Position = Pick<Fields<"board">, "board" | "letters" | "premiums">;

interface Change {
  before: Position;
  after: Position;
  /** What to say of it until the next edit, if it was a turn. */
  played: string;
}

/** Every turn of a few whole games. */
const MOST_CHANGES = 150;

const changes = new Stored<Change[]>(
  "board changes",
  [],
  listOf(objectOf({ before: mapOf(isText), after: mapOf(isText), played: isText })),
  embedded ? "memory" : "localStorage",
);

function position(): Required<Position> {
  const { board = "", letters = "", premiums = "" } = draft.fields;
  return { board, letters, premiums };
}

const ledHere = ({ after }: Change) =>
  after.board === position().board && after.premiums === position().premiums;

/** An empty board is where every game starts, so no change of another game's is taken to have led there. */
const latest = (all: Change[]) => (draft.isBlank() ? undefined : all.find(ledHere));

/** Edits the game, so that Undo takes it back. `continued` makes it one with the last, as a word's letters are. */
export function change(fields: Fields<"board">, { continued = false, played = "" } = {}): void {
  const last = continued ? latest(changes.value) : undefined;
  const before = last?.before ?? position();
  draft.edit(fields);
  changes.update((all) =>
    [{ before, after: position(), played }, ...without(all, last)].slice(0, MOST_CHANGES),
  );
}

function without(all: Change[], change?: Change): Change[] {
  const at = all.findIndex((other) => JSON.stringify(other) === JSON.stringify(change));
  return all.filter((_, place) => place !== at);
}

export const canUndo = () => !!latest(changes.value);

/** The rack goes back too, unless the change left it alone and the person has typed another since. */
export function undo(): void {
  const last = latest(changes.value);
  if (!last) return;
  changes.update((all) => without(all, last));
  const { letters, ...squares } = last.before;
  draft.edit(letters === last.after.letters ? squares : last.before);
}

/** What was just played, until the board or the rack is edited. */
export function justPlayed(): string {
  const last = latest(changes.value);
  return last?.after.letters === position().letters ? last.played : "";
}
