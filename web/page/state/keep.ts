/** Keeps drafts over a reload (for each browser tab) and between visits (for the device). */

import type { Draft, Drafts } from "./draft";
import { loadFile, saveFile } from "./files";
import { type Fields, LONGEST_LINK, tidy } from "./link";
import { notify } from "./notices";
import { isFlag, isNumber, isText, listOf, load, mapOf, objectOf, save } from "./storage";

/** Long text is in a file, and stands here as that file's number. */
type Kept = Record<string, string | number>;
type KeptDrafts = { fields: Kept; borrowed: boolean; earlier: Kept[] };

const isKept = mapOf((value) => isText(value) || isNumber(value));
const isKeptDrafts = objectOf({ fields: isKept, borrowed: isFlag, earlier: listOf(isKept) });

/** Restores the draft, then saves each change. Says whether the draft was this browser tab's own. */
export async function keep(puzzle: string, draft: Draft): Promise<boolean> {
  const name = `${puzzle} draft`;
  /** The text in each file, by its number. */
  const files: (string | undefined)[] = [];

  async function unpack(kept: Kept): Promise<Fields> {
    const fields: Fields = {};
    for (const [field, value] of Object.entries(kept)) {
      const text = typeof value === "string" ? value : await loadFile(`${name} ${value}`);
      if (typeof text !== "string") notify(`A large saved ${puzzle} could not be read. Open its file again.`);
      fields[field] = typeof text === "string" ? text : "";
      if (typeof value === "number") files[value] = fields[field];
    }
    return tidy(fields);
  }

  function pack({ fields, borrowed, earlier }: Drafts): KeptDrafts {
    const inUse = new Set<string | undefined>([fields, ...earlier].flatMap(Object.values));
    const fileOf = (text: string) => {
      if (files.includes(text)) return files.indexOf(text);
      let free = 0;
      while (inUse.has(files[free])) free++;
      files[free] = text;
      saveFile(`${name} ${free}`, text);
      return free;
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
