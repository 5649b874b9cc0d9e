/**
 * Photographs' pixels, for drawing. A decoded photograph takes 16 MB, so a layout is drawn from small pictures
 * of its pieces, which are cut from one photograph at a time.
 */

import { useEffect, useState } from "preact/hooks";
import type { Box } from "../../shapes";
import { loadPixels, type Photograph } from "../store";
import { boxOf, pathOf } from "./geometry";

/** A piece's own pixels, and where in its photograph they were. */
export interface Cutout extends Box {
  href: string;
}

/** For each photograph, each piece's cutout, in the order of their numbers. */
export type Cutouts = Cutout[][];

/** All of a puzzle's cutouts share about this many pixels, which is 24 MB. */
const ALL_PIXELS = 6e6;
/** A cutout's longer side. The closest zoom on a phone shows a piece about this wide. */
const LONGEST_SIDE = 256;

async function decode(source: string | Blob): Promise<ImageBitmap | undefined> {
  const bytes = typeof source === "string" ? await loadPixels(source) : source;
  return bytes && createImageBitmap(new Blob([bytes])).catch(() => undefined);
}

async function cutOut(photograph: Photograph, side: number): Promise<Cutout[]> {
  const whole = await decode(photograph.id);
  if (!whole) return [];
  const cutouts = photograph.pieces.map(async ({ outline }) => {
    const box = boxOf(outline, photograph);
    const scale = Math.min(1, side / Math.max(box.width, box.height));
    const [width, height] = [box.width, box.height].map((length) => Math.ceil(length * scale));
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
    context.scale(width / box.width, height / box.height);
    context.translate(-box.x, -box.y);
    context.clip(new Path2D(pathOf(outline, photograph)));
    context.drawImage(whole, 0, 0);
    const file = await new Promise<Blob | null>((done) => canvas.toBlob(done));
    canvas.width = 0;
    return { ...box, href: file ? URL.createObjectURL(file) : "" };
  });
  whole.close();
  return Promise.all(cutouts);
}

/** The photographs' cutouts, once all are cut. */
export function useCutouts(photographs: Photograph[] | undefined): Cutouts | undefined {
  const [cut, setCut] = useState<{ ids: string; cutouts: Cutouts }>();
  const ids = photographs?.map(({ id }) => id).join();
  useEffect(() => {
    if (!photographs || !ids) return;
    const count = photographs.reduce((sum, { pieces }) => sum + pieces.length, 0);
    const side = Math.min(LONGEST_SIDE, Math.sqrt(ALL_PIXELS / count));
    const cutouts: Cutouts = [];
    let wanted = true;
    const cutting = (async () => {
      for (const photograph of photographs) if (wanted) cutouts.push(await cutOut(photograph, side));
      if (wanted) setCut({ ids, cutouts });
    })();
    return async () => {
      wanted = false;
      setCut(undefined);
      await cutting;
      for (const { href } of cutouts.flat()) URL.revokeObjectURL(href);
    };
  }, [ids]);
  return cut?.ids === ids ? cut?.cutouts : undefined;
}

/** A whole photograph, decoded for as long as it is shown. It is a stored one's id, or a file. */
export function usePicture(source?: string | Blob): ImageBitmap | undefined {
  const [decoded, setDecoded] = useState<{ source: unknown; picture?: ImageBitmap }>();
  useEffect(() => {
    if (!source) return;
    let wanted = true;
    const decoding = decode(source);
    decoding.then((picture) => wanted && setDecoded({ source, picture }));
    return async () => {
      wanted = false;
      (await decoding)?.close();
    };
  }, [source]);
  return decoded?.source === source ? decoded?.picture : undefined;
}
