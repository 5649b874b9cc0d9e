/** What each game's last screenshot was read as, and which of its squares and tiles are still to be checked. */

import { signal } from "@preact/signals";
import type { BoardCheck, BoardPictured } from "../../generated/requests";
import { isNumber, isText, listOf, mapOf, objectOf } from "../state/checks";
import { embedded } from "../state/host";
import type { Fields } from "../state/link";
import { Stored } from "../state/storage";
import { draft, rackOf, squaresOf } from "./position";

type Pictured = Pick<BoardPictured, "read" | "letters" | "checks"> & {
  /** The game's, among the person's own. */
  id: string;
};

const isCheck = objectOf({ place: listOf(isNumber), choices: listOf(isText), box: listOf(isNumber) });
const stored = new Stored<Pictured[]>(
  "board pictures",
  [],
  listOf(objectOf({ id: isText, read: mapOf(isText), letters: isText, checks: listOf(isCheck) })),
  embedded ? "memory" : "localStorage",
);

/** The screenshot itself is never stored, so it lasts only while the page is open. */
export const lastRead = signal<{ id: string; url: string; message: string; fields: Fields } | undefined>(
  undefined,
);

export const picturedAs = (id: string) => stored.value.find((it) => it.id === id);

/** Notes what the game on screen has just been read from. */
export function remember({ read, letters, checks, message }: BoardPictured, file: Blob): void {
  const id = draft.ownId;
  const others = (all: Pictured[]) => all.filter((other) => other.id !== id && draft.own.find(other.id));
  stored.update((all) => [{ id, read, letters, checks }, ...others(all)]);
  if (lastRead.value) URL.revokeObjectURL(lastRead.value.url);
  lastRead.value = { id, url: URL.createObjectURL(file), message, fields: draft.fields };
}

export const isInRack = ({ place }: BoardCheck) => place.length === 1;

/** The places of those checks that are on the board. */
export const onBoard = (checks: BoardCheck[]) =>
  checks.filter((it) => !isInRack(it)).map(({ place }) => place);

export const isAt = (check: BoardCheck, place: number[]) => String(check.place) === String(place);

/** A check ends when its place holds something else, so that Undo brings it back. Another rack ends the rack's. */
export function checksOf(id = draft.ownId, fields: Fields<"board"> = draft.fields): BoardCheck[] {
  const { checks = [], letters } = picturedAs(id) ?? {};
  if (!checks.length) return [];
  const [squares, rack, read] = [squaresOf(fields), rackOf(fields), rackOf({ ...fields, letters })];
  const isSameRack =
    rack.length === read.length &&
    rack.every((tile, at) => tile === read[at] || checks.some((check) => isAt(check, [at])));
  return checks.filter(({ place: [at, column], choices }) =>
    column === undefined ? isSameRack && rack[at] === choices[0] : squares?.[at]?.[column] === choices[0],
  );
}

/** The person has said that a place is right as it was read. */
export function confirm(place: number[]): void {
  const isConfirmed = (check: BoardCheck) => isAt(check, place);
  if (!checksOf().some(isConfirmed)) return;
  lastRead.value &&= { ...lastRead.value, message: "" };
  stored.update((all) =>
    all.map((it) =>
      it.id === draft.ownId ? { ...it, checks: it.checks.filter((check) => !isConfirmed(check)) } : it,
    ),
  );
}
