/** Decodes and scales a picture, for Python to read. */

const LONGEST_SIDE = 2000;
const BAND_ROWS = 100;

const pause = () => new Promise((resolve) => setTimeout(resolve));

/** The green channel, a byte a pixel in base64. It is read in bands, so that the page stays responsive. */
export async function pixelsOf(file: Blob): Promise<{ width: number; height: number; pixels: string }> {
  const whole = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(whole.width, whole.height));
  const [width, height] = [whole.width, whole.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(whole, 0, 0, width, height);
  whole.close();

  const green = new Uint8Array(width * height);
  for (let top = 0; top < height; top += BAND_ROWS) {
    const { data } = context.getImageData(0, top, width, Math.min(BAND_ROWS, height - top));
    for (let at = 1, to = top * width; at < data.length; at += 4) green[to++] = data[at];
    if (top % (4 * BAND_ROWS) === 0) await pause();
  }
  const url = await new Promise<string>((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.readAsDataURL(new Blob([green]));
  });
  return { width, height, pixels: url.slice(url.indexOf(",") + 1) };
}

/** The clipboard's picture or, failing that, its text. */
export async function readClipboard(): Promise<Blob | string> {
  for (const item of await navigator.clipboard.read()) {
    const type = item.types.find((type) => type.startsWith("image/"));
    if (type) return item.getType(type);
    if (item.types.includes("text/plain")) return (await item.getType("text/plain")).text();
  }
  return "";
}
