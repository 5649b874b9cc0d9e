/** Keeps drafts over a reload (for each browser tab) and between visits (for the device). */

import type { Draft, Drafts } from "./draft";
import { fileNames, loadFile, saveFile } from "./files";
import { type Fields, LONGEST_LINK, tidy } from "./link";
import { notify } from "./notices";
import { isFlag, isNumber, isText, listOf, load, mapOf, objectOf, save } from "./storage";

/** Long text is in a file, and stands here as that file's number. */
type Kept = Record<string, string | number>;
type KeptDrafts = { fields: Kept; borrowed: boolean; earlier: Kept[] };

const MOST_FILES = 12;

const isKept = mapOf((value) => isText(value) || isNumber(value));
const isKeptDrafts = objectOf({ fields: isKept, borrowed: isFlag, earlier: listOf(isKept) });

/** Restores the draft, then saves each change. Says whether the draft was this browser tab's own. */
export async function keep(puzzle: string, draft: Draft): Promise<boolean> {
  const name = `${puzzle} draft`;
  /** The text in each file, by its number: the time it was made, so that browser tabs never share one. */
  const files = new Map<number, string>();
  const madeHere: number[] = [];

  async function unpack(kept: Kept): Promise<Fields> {
    const fields: Fields = {};
    for (const [field, value] of Object.entries(kept)) {
      const text = typeof value === "string" ? value : await loadFile(`${name} ${value}`);
      if (typeof text !== "string") notify(`A large saved ${puzzle} could not be read. Open its file again.`);
      fields[field] = typeof text === "string" ? text : "";
      if (typeof value === "number") files.set(value, fields[field]);
    }
    return tidy(fields);
  }

  async function deleteOldest(): Promise<void> {
    const all = (await fileNames()).filter((file) => file.startsWith(name));
    const others = all.filter((file) => !files.has(Number(file.slice(name.length))));
    for (const file of others.slice(0, -MOST_FILES)) saveFile(file, undefined);
  }

  function pack({ fields, borrowed, earlier }: Drafts): KeptDrafts {
    const inUse = new Set<string | undefined>([fields, ...earlier].flatMap(Object.values));
    const fileOf = (text: string) => {
      for (const [number, held] of files) if (held === text) return number;
      let number = madeHere.find((made) => !inUse.has(files.get(made)));
      if (number === undefined) {
        number = Date.now() + madeHere.length;
        madeHere.push(number);
        deleteOldest();
      }
      files.set(number, text);
      saveFile(`${name} ${number}`, text);
      return number;
    };
    const shrink = (whole: Fields): Kept =>
      Object.fromEntries(
        Object.entries(whole).map(([field, text]) => [
          field,
          text.length > LONGEST_LINK ? fileOf(text) : text,
        ]),
      );
    return { fields: shrink(fields), borrowed, earlier: earlier.map(shrink) };
  }

  const thisTab = load<KeptDrafts>(name, isKeptDrafts, "sessionStorage");
  const kept = thisTab ?? load<KeptDrafts>(name, isKeptDrafts);
  if (kept) {
    const [fields, ...earlier] = await Promise.all([kept.fields, ...kept.earlier].map(unpack));
    draft.set({ fields, borrowed: kept.borrowed, earlier });
  }
  draft.watch((drafts) => {
    const packed = pack(drafts);
    save(name, packed, "sessionStorage");
    // The next visit opens on the person's own puzzle, and not on a link that they only looked at.
    if (!drafts.borrowed) save(name, packed);
  });
  return thisTab !== undefined;
}
