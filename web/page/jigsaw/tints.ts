/** How the sides of picture cards are coloured. */

export interface Tint {
  colour: string;
  /** How much of it is laid over white. */
  strength: number;
}

/** The first four, which are all that most puzzles need, are the furthest apart. */
const HUES = [32, 210, 120, 325, 56, 265, 175, 0, 85, 295, 235, 150];
/** A picture's two halves. Dark ink can be read on both, whatever the colour. */
const [STRONG, PALE] = [0.55, 0.26];

export const PLAIN_EDGE: Tint = { colour: "#888", strength: 0.45 };
export const NOT_FILLED_IN: Tint = { colour: "#888", strength: 0.1 };

/**
 * Each word's tint. Pictures take their hues in alphabetical order, which is the same in the editor and in the
 * answer, and one that is named for a colour takes that.
 */
export function tintsOf(shapes: Record<string, number>): Map<string, Tint> {
  const withMinusLast = (word: string) => word.replace(/^-(.*)/, "$1-");
  const words = Object.keys(shapes).filter((word) => shapes[word]);
  const colours = new Map<number, string>();
  const tints = new Map<string, Tint>();
  for (const word of words.sort((a, b) => (withMinusLast(a) < withMinusLast(b) ? -1 : 1))) {
    const [picture, [name]] = [Math.abs(shapes[word]), word.split("/")];
    const known = colours.get(picture);
    const isColour = /^[a-z]+$/.test(name) && CSS.supports("color", name);
    const colour = known ?? (isColour ? name : `hsl(${HUES[colours.size % HUES.length]},80%,50%)`);
    colours.set(picture, colour);
    tints.set(word, { colour, strength: known ? PALE : STRONG });
  }
  return tints;
}
