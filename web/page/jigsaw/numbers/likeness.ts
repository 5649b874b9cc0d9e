/** Tells an edit of a puzzle from another puzzle, by the text alone, since it may not be readable yet. */

/** Hashes of some of a text's lines. Like texts get like samples, in whatever order their lines are. */
export type Sample = number[];

/** Enough to tell two puzzles apart, and few enough to store for each. */
const SAMPLE_SIZE = 64;
/** Hashing this many lines takes a few milliseconds, so it can follow each key. */
const MOST_LINES = 3000;
/** About one piece's line. A change within it is no new puzzle, however short the text. */
const SLIP_LENGTH = 20;

/** FNV-1a, with no regard to case or separators. */
function hashOf(line: string): number {
  const words = line.toLowerCase().match(/[\p{L}\p{N}-]+/gu);
  let hash = words ? 0x811c9dc5 : 0;
  for (const letter of words?.join(" ") ?? "") hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return hash;
}

export function sampleOf(text: string): Sample {
  const hashes = new Set(text.split("\n", MOST_LINES).map(hashOf).filter(Boolean));
  return [...hashes].sort((a, b) => a - b).slice(0, SAMPLE_SIZE);
}

/** Whether two thirds of each text's lines are in the other. Unnamed colours can share a quarter. */
export function alike(a: Sample, b: Sample): boolean {
  const shared = a.filter((hash) => b.includes(hash)).length;
  return shared > 0 && 3 * shared >= 2 * Math.max(a.length, b.length);
}

/** The stretch of the old text that a change took out. */
export function removed(before: string, after: string): string {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.slice(start, before.length - end);
}

/** Whether the change leaves the same puzzle: it adds to it, mends a slip or keeps most of its lines. */
export function isEdit(before: string, after: string): boolean {
  const gone = removed(before, after).trim();
  return (gone.length <= SLIP_LENGTH && !gone.includes("\n")) || alike(sampleOf(before), sampleOf(after));
}
