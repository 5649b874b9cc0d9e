/** The jigsaw tab. */

export { Numbers as View } from "./numbers/Numbers";
export { draft } from "./puzzle";
