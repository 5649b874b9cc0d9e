/** The Jigsaw tab: photographs or numbers, whichever the puzzle on screen is made of. Each loads when wanted. */

import { computed, effect } from "@preact/signals";
import { later } from "../widgets/later";
import { useDroppedFile } from "../widgets/pickedFile";
import { inUse } from "./numbers/ways";
import { album, pick, waiting } from "./photos/album";
import { Empty } from "./photos/Empty";
import { draft } from "./puzzle";

export { draft };

const loadNumbers = () => import("./numbers/Numbers");
const Numbers = later(async () => (await loadNumbers()).Numbers);
const Photos = later(async () => (await import("./photos/Photos")).Photos);

const hasPhotographs = computed(() => album.value.pictures.length + waiting.value.length > 0);

let saved: string[] = [];

// A puzzle's photographs go when it is pushed out of the recent ones.
effect(() => {
  const before = saved;
  saved = draft.own.value.map(({ id }) => id);
  if (before.some((id) => !saved.includes(id)))
    import("./photos/store").then(
      ({ deleteLeftovers }) => deleteLeftovers(),
      () => {},
    );
});

/** Some systems know no type for an iPhone's pictures. */
const isPicture = ({ type, name }: File) => type.startsWith("image/") || /\.hei[cf]$/i.test(name);

async function takeFiles(first: File, all: File[]): Promise<void> {
  if (all.some(isPicture)) pick(all);
  else (await loadNumbers()).openFile(first);
}

export function View() {
  useDroppedFile(takeFiles);
  if (hasPhotographs.value) return <Photos />;
  return inUse() ? <Numbers /> : <Empty />;
}
