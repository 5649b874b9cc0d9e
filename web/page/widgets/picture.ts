/** Pictures that a person gives. The browser decodes them, since Python has no Pillow here. */

import type { Attachment } from "../../protocol";
import type { Query } from "../solver/query";
import { fits } from "./pickedFile";

/** As in pysolvers/vision/picture.py, which words the refusals. They must hold before Python sees a picture. */
const MOST_PIXELS = 50e6;
const WORKING_PIXELS = 4e6;
/** Enough of a file for Python to say what it is. */
const HEAD_BYTES = 100;
/** Pixels are copied so many at a time, so that the page stays responsive. */
const BAND_PIXELS = 500_000;

/** The file that was attached last, in case it turns out to be another puzzle's. */
export let lastPicture: Blob | undefined;

/** Is shown the picture as Python will see it: upright, and scaled down. */
type OnDrawn = (canvas: HTMLCanvasElement) => void;

const pause = () => new Promise((resolve) => setTimeout(resolve));

const pamHeader = (width: number, height: number) =>
  `P7\nWIDTH ${width}\nHEIGHT ${height}\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n`;

/** A picture's size, if the browser will tell. An image that is never drawn is not decoded. */
function sizeOf(file: Blob): Promise<[number, number]> {
  const image = new Image();
  return new Promise<[number, number]>((resolve) => {
    image.onload = image.onerror = () => resolve([image.naturalWidth, image.naturalHeight]);
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** A PAM file of the picture's plain pixels. One that is too large gets only the header. */
async function plainPixels(file: Blob, onDrawn?: OnDrawn): Promise<Blob> {
  const size = await sizeOf(file);
  if (size[0] * size[1] > MOST_PIXELS) return new Blob([pamHeader(...size)]);
  const whole = await createImageBitmap(file);
  const scale = Math.min(1, Math.sqrt(WORKING_PIXELS / (whole.width * whole.height)));
  const [width, height] = [whole.width, whole.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(whole, 0, 0, width, height);
  whole.close();
  onDrawn?.(canvas);

  const parts: BlobPart[] = [pamHeader(width, height)];
  const rows = Math.ceil(BAND_PIXELS / width);
  for (let top = 0; top < height; top += rows) {
    parts.push(new Blob([context.getImageData(0, top, width, Math.min(rows, height - top)).data]));
    await pause();
  }
  // Its pixels would otherwise wait for the garbage collector, while the next picture is decoded.
  canvas.width = 0;
  return new Blob(parts);
}

/**
 * A picture as a file for the query's next request. The query is "working" meanwhile. There is none if the
 * query has refused the file, or has moved on.
 */
export async function attachPicture(
  file: Blob,
  query: Query,
  field: string,
  onDrawn?: OnDrawn,
): Promise<Attachment | undefined> {
  if (!fits(file, query, field)) return undefined;
  lastPicture = file;
  const decoding = { state: "working" } as const;
  query.supersede(decoding);
  const plain = await plainPixels(file, onDrawn).catch(() => file.slice(0, HEAD_BYTES));
  const bytes = await plain.arrayBuffer().catch(() => new ArrayBuffer(0));
  return query.answer === decoding ? { name: "picture.pam", bytes } : undefined;
}
