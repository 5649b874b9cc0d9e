/** Reads picked files into the album, one at a time, so that memory does not grow with their number. */

import { computed, effect, signal } from "@preact/signals";
import { fetchExtra, release } from "../../solver/python";
import { Query } from "../../solver/query";
import { notify } from "../../state/notices";
import { askForLastingStorage } from "../../state/storage";
import { attachPicture } from "../../widgets/picture";
import { goBy, inUse } from "../numbers/ways";
import { draft } from "../puzzle";
import { album, EXAMPLE, editAlbum, fieldsOf, type Picked, refusal, startsFaceDown, waiting } from "./album";
import { removePhotograph } from "./changes";
import { deleteIfUnused, deleteLeftovers, newId, opened, openPhotograph, savePhotograph } from "./store";

/** The outlines are stored exactly, so the picture is only to be looked at. This gives about 1 MB. */
const JPEG_QUALITY = 0.85;

export const reading = new Query("read_photo");
export const drawingExample = new Query("example_photo");

/** How many files of the latest pick are over, for its progress. */
export const filesRead = signal(0);
/** The id of the photograph that was read last. */
export const newest = signal("");

/** The picture that is being read, upright and scaled down. */
export const beingRead = signal<Blob | undefined>(undefined);

/** Gives whether the photograph was read and saved. If not, `reading` says why, unless it was stopped. */
async function read(id: string, file: Blob, others: string[]): Promise<boolean> {
  // It loads in the worker while the picture is decoded here.
  fetchExtra("numpy");
  let jpeg: Promise<Blob | null> | undefined;
  const picture = await attachPicture(file, reading, "pictures", (canvas) => {
    jpeg = new Promise((done) => canvas.toBlob(done, "image/jpeg", JPEG_QUALITY));
    jpeg.then((made) => {
      beingRead.value = made ?? undefined;
    });
  });
  const found = picture && (await reading.ask({ picture: picture.name, others }, { files: [picture] }));
  if (picture) release(picture);
  const pixels = await jpeg;
  if (found) await savePhotograph({ ...found, id }, await pixels?.arrayBuffer());
  beingRead.value = undefined;
  return !!found;
}

/** The next file's request would replace the query's problem, so it is kept with those before it. */
function noteRefusal({ name }: File): void {
  const { problem } = reading.answer;
  if (!problem) return;
  const error = filesRead.value + waiting.value.length > 1 ? `${name}: ${problem.error}` : problem.error;
  refusal.value = { error: refusal.value ? `${refusal.value.error}\n${error}` : error, field: "pictures" };
  // A picture that was dropped on a numbered puzzle leaves that on screen, which has no place for a refusal.
  if (inUse() && !album.value.pictures.length) notify(error, { lasting: true });
  reading.supersede();
}

async function take(picked: Picked): Promise<void> {
  const { file, replaces } = picked;
  const pictures = album.value.pictures.filter((id) => id !== EXAMPLE);
  const others = await Promise.all(pictures.map((id) => (id === replaces ? null : openPhotograph(id))));
  const id = newId();
  const isRead = await read(
    id,
    file,
    others.map((other) => other?.description ?? ""),
  );
  if (waiting.value[0] !== picked) return deleteIfUnused([id]);
  if (!isRead) return noteRefusal(file);
  newest.value = id;
  if (replaces && pictures.includes(replaces)) await removePhotograph(replaces, id);
  else if (pictures.length) editAlbum({ pictures: [...pictures, id] });
  else draft.start(fieldsOf({ pictures: [id], backs: startsFaceDown.value, replies: [] }));
  askForLastingStorage();
}

export function stopReading(): void {
  waiting.value = [];
  reading.supersede();
}

let isReading = false;

async function readWaiting(): Promise<void> {
  if (isReading || !waiting.value.length) return;
  isReading = true;
  while (waiting.value.length) {
    const [picked] = waiting.value;
    await take(picked);
    filesRead.value++;
    waiting.value = waiting.value.filter((other) => other !== picked);
  }
  isReading = false;
  filesRead.value = 0;
  // A file that was refused may have interrupted the example.
  openAlbum();
}

async function readExample(): Promise<void> {
  const made = await drawingExample.ask({});
  if (!made || waiting.value.length || album.value.pictures[0] !== EXAMPLE) return;
  const bytes = Uint8Array.from(atob(made.png), (byte) => byte.charCodeAt(0));
  await read(EXAMPLE, new Blob([bytes]), []);
}

function openAlbum(): void {
  for (const id of album.value.pictures.filter((id) => !opened.value[id]))
    if (id === EXAMPLE) readExample();
    else openPhotograph(id);
}

const ids = computed(() => album.value.pictures.join());

ids.subscribe(() => {
  const { pictures } = album.value;
  // Anything but the file just read, such as Clear or a link, means that the person has moved on.
  if (isReading && !pictures.includes(newest.value)) stopReading();
  // Clear is then to lead back to the camera.
  if (pictures.length) goBy("");
  openAlbum();
});
effect(() => {
  if (draft.fields && !waiting.peek().length) refusal.value = undefined;
});
deleteLeftovers();
waiting.subscribe(() => queueMicrotask(readWaiting));
