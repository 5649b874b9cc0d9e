/** Photographs on the device. Each is two files, so that its pixels are in memory only while they are shown. */

import { signal } from "@preact/signals";
import type { Responses } from "../../../generated/requests";
import { isNumber, isText, listOf, objectOf } from "../../state/checks";
import { fileNames, loadFile, saveFile } from "../../state/files";
import { embedded } from "../../state/host";
import { loadFields, uniqueName } from "../../state/puzzleList";
import { NAMESPACE } from "../../state/storage";
import { draft } from "../puzzle";
import { album, albumIn, EXAMPLE, timeOf } from "./album";

/** What Python found in a photograph. */
export type Reading = Pick<
  Responses["read_photo"],
  "description" | "width" | "height" | "pieces" | "problems"
>;

export interface Photograph extends Reading {
  id: string;
}

const isPoint = listOf(isNumber);
const SEEN = { center: isPoint, outline: listOf(isPoint) };
const isReading = objectOf({
  description: isText,
  width: isNumber,
  height: isNumber,
  pieces: listOf(objectOf({ ...SEEN, number: isNumber })),
  problems: listOf(objectOf({ ...SEEN, kind: isText, message: isText })),
});

const FILE_NAME = /^photograph (\S+)/;
/** Another browser tab saves a photograph before it lists it, so one as new as this may only seem unused. */
const NEW_MS = 60_000;

/** The photographs that have been looked for, by id. One that is not on the device is null. */
export const opened = signal<Record<string, Photograph | null | undefined>>({});

/** The pixels of the example, and of all of an embed's photographs, since an embed keeps nothing. */
const unstored = new Map<string, ArrayBuffer | undefined>();
const isStored = (id: string) => !embedded && id !== EXAMPLE;

export const newId = () => `${Date.now()}-${uniqueName()}`;

function setOpened(id: string, photograph: Photograph | null): void {
  opened.value = { ...opened.peek(), [id]: photograph };
}

async function load(id: string): Promise<void> {
  const found = await loadFile(`photograph ${id}`);
  setOpened(id, isReading(found) ? { ...(found as Reading), id } : null);
}

/** On it, browser tabs tell each other the id of each photograph that they save or delete. */
function openChannel(): BroadcastChannel | undefined {
  try {
    const channel = new BroadcastChannel(`${NAMESPACE} photographs`);
    channel.onmessage = ({ data: id }) => id in opened.peek() && load(id);
    return channel;
  } catch {
    // Where storage is blocked, browser tabs share no photographs.
    return undefined;
  }
}

const otherTabs = embedded ? undefined : openChannel();

/** The pixels are a JPEG file's bytes, as Safari's private windows refuse to store a Blob. */
export async function savePhotograph(photograph: Photograph, pixels?: ArrayBuffer): Promise<void> {
  const { id, description, width, height, pieces, problems } = photograph;
  if (isStored(id)) {
    await saveFile(`photograph ${id} pixels`, pixels);
    await saveFile(`photograph ${id}`, { description, width, height, pieces, problems });
    otherTabs?.postMessage(id);
  } else unstored.set(id, pixels);
  setOpened(id, photograph);
}

export async function openPhotograph(id: string): Promise<Photograph | null> {
  if (!opened.peek()[id]) await load(id);
  return opened.peek()[id] ?? null;
}

export async function loadPixels(id: string): Promise<ArrayBuffer | undefined> {
  const found = isStored(id) ? await loadFile(`photograph ${id} pixels`) : unstored.get(id);
  return found instanceof ArrayBuffer ? found : undefined;
}

async function deletePhotograph(id: string): Promise<void> {
  setOpened(id, null);
  unstored.delete(id);
  if (!isStored(id)) return;
  for (const part of ["", " pixels"]) await saveFile(`photograph ${id}${part}`, undefined);
  otherTabs?.postMessage(id);
}

/** Each saved puzzle with its photographs' ids, or with none if its file could not be read. */
function savedPuzzles() {
  draft.own.refresh();
  return Promise.all(
    draft.own.value.map(async (entry) => {
      const fields = entry.fields ?? (await loadFields(entry));
      return { entry, ids: fields && albumIn(fields).pictures };
    }),
  );
}

/** Deletes those of the photographs that no puzzle has. In doubt, it deletes none. */
export async function deleteIfUnused(ids: string[]): Promise<void> {
  const lists = [...(await savedPuzzles()).map(({ ids }) => ids), album.peek().pictures];
  for (const id of ids)
    if (id !== EXAMPLE && lists.every((list) => list && !list.includes(id))) await deletePhotograph(id);
}

/** Deletes the photographs, and every puzzle that has one of them, such as another browser tab's version. */
export async function deleteWithPuzzles(doomed: string[]): Promise<void> {
  const sharing = (await savedPuzzles()).filter(({ ids }) => ids?.some((id) => doomed.includes(id)));
  for (const { entry } of sharing) draft.own.remove(entry);
  await deleteIfUnused([...doomed, ...sharing.flatMap(({ ids }) => ids ?? [])]);
}

/** Deletes the photographs of puzzles that have left the list of recent ones. */
export async function deleteLeftovers(): Promise<void> {
  if (embedded) return;
  const ids = new Set((await fileNames()).flatMap((name) => FILE_NAME.exec(name)?.[1] ?? []));
  await deleteIfUnused([...ids].filter((id) => timeOf(id) < Date.now() - NEW_MS));
}
