/** Reading the clipboard, which a browser may refuse or, like Firefox before 127, be unable to do. */

/** The clipboard's picture or, failing that, its text. It is empty if neither is to be had. */
export async function readClipboard(): Promise<Blob | string> {
  try {
    if (!navigator.clipboard.read) return await navigator.clipboard.readText();
    for (const item of await navigator.clipboard.read()) {
      const type = item.types.find((type) => type.startsWith("image/"));
      if (type) return await item.getType(type);
      if (item.types.includes("text/plain")) return await (await item.getType("text/plain")).text();
    }
  } catch {
    // The caller offers a box to paste into, which needs no permission.
  }
  return "";
}
