/** Pictures that a person gives. The browser decodes them, since Python has no Pillow here. */

import { discard } from "../../buffers";
import type { Attachment } from "../../protocol";
import type { Query } from "../solver/query";
import { fits } from "./pickedFile";

/** As in pysolvers/vision/picture.py, which words the refusals. They must hold before Python sees a picture. */
const MOST_PIXELS = 50e6;
const WORKING_PIXELS = 4e6;
/** A picture with more is from a camera: no screenshot is so large. */
const CAMERA_PIXELS = 10e6;
/** Enough of a file for Python to say what it is. */
const HEAD_BYTES = 100;
/** Enough of a JPEG to hold its size, which follows the camera's notes and thumbnail. */
const JPEG_HEAD_BYTES = 250_000;
/** Pixels are copied so many at a time, so that the page stays responsive. */
const BAND_PIXELS = 500_000;

/** The file that was attached last, in case it turns out to be another puzzle's. */
export let lastPicture: Blob | undefined;

/** Is shown the picture as Python will see it: upright, and scaled down. */
type OnDrawn = (canvas: HTMLCanvasElement) => void;

const pause = () => new Promise((resolve) => setTimeout(resolve));

const pamHeader = (width: number, height: number) =>
  new TextEncoder().encode(
    `P7\nWIDTH ${width}\nHEIGHT ${height}\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n`,
  );

const isJpeg = (file: Blob) => file.type === "image/jpeg";

/** A picture's size, or zeros if the browser will not tell. An image that is never drawn is not decoded. */
function sizeAsImage(file: Blob): Promise<[number, number]> {
  const image = new Image();
  return new Promise<[number, number]>((resolve) => {
    image.onload = image.onerror = () => resolve([image.naturalWidth, image.naturalHeight]);
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** An image holds its file's bytes until the garbage collector comes, so it is given few where that will do. */
async function sizeOf(file: Blob): Promise<[number, number]> {
  const size = isJpeg(file) ? await sizeAsImage(file.slice(0, JPEG_HEAD_BYTES, file.type)) : undefined;
  return size?.[0] ? size : sizeAsImage(file);
}

/**
 * A JPEG, decoded at the fewest eighths of its size that leave the working pixels. At 50 megapixels that takes
 * a quarter of the memory. `createImageBitmap` can resize too, but only once it has decoded the whole.
 */
async function decodeReduced(file: Blob, [width, height]: [number, number]): Promise<ImageBitmap> {
  const share = Math.ceil(8 * Math.sqrt(WORKING_PIXELS / (width * height))) / 8;
  const [desiredWidth, desiredHeight] = [width, height].map((side) => Math.ceil(side * share));
  const decoder = new ImageDecoder({ data: file.stream(), type: file.type, desiredWidth, desiredHeight });
  try {
    const { image } = await decoder.decode();
    // Chromium keeps the pixels of a frame that has been drawn, though it is closed.
    return await createImageBitmap(image).finally(() => image.close());
  } finally {
    decoder.close();
  }
}

function decode(file: Blob, size: [number, number]): Promise<ImageBitmap> {
  // A browser whose frames have no rotation may lose the turn that the camera recorded.
  const canReduce = "ImageDecoder" in window && "rotation" in VideoFrame.prototype;
  const whole = () => createImageBitmap(file);
  const isFromCamera = isJpeg(file) && size[0] * size[1] > CAMERA_PIXELS;
  return canReduce && isFromCamera ? decodeReduced(file, size).catch(whole) : whole();
}

/** A PAM file of the picture's plain pixels. One that is too large gets only the header. */
async function plainPixels(file: Blob, onDrawn?: OnDrawn): Promise<ArrayBuffer> {
  const size = await sizeOf(file);
  if (size[0] * size[1] > MOST_PIXELS) return pamHeader(...size).buffer;
  const whole = await decode(file, size);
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

  const header = pamHeader(width, height);
  const plain = new Uint8Array(header.length + 4 * width * height);
  plain.set(header);
  const rows = Math.ceil(BAND_PIXELS / width);
  for (let top = 0; top < height; top += rows) {
    const band = context.getImageData(0, top, width, Math.min(rows, height - top)).data;
    plain.set(band, header.length + 4 * width * top);
    discard(band.buffer);
    await pause();
  }
  // Its pixels would otherwise wait for the garbage collector, while the next picture is decoded.
  canvas.width = 0;
  return plain.buffer;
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
  const bytes = await plainPixels(file, onDrawn)
    .catch(() => file.slice(0, HEAD_BYTES).arrayBuffer())
    .catch(() => new ArrayBuffer(0));
  return query.answer === decoding ? { name: "picture.pam", bytes } : undefined;
}
