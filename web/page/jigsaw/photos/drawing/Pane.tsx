/** A drawing that can be panned, pinched and tapped, in the numbered jigsaw's viewport. */

import { type ComponentChildren, render } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { element } from "../../drawing";
import type { Box } from "../../shapes";
import { Viewport, ZOOM_STEP } from "../../viewport";
import { isWithin, type Point } from "./geometry";

interface Props {
  name: string;
  label: string;
  width: number;
  height: number;
  /** A point to bring into view whenever it changes. With `closeUp`, it is centred in at most that width. */
  focus?: Point;
  closeUp?: number;
  onTap?: (point: Point) => void;
  onZoom?: (pixelsPerUnit: number) => void;
  /** A photograph that fills the drawing. It is on a canvas, as browsers keep each image that they have shown. */
  picture?: ImageBitmap;
  /** SVG. */
  children?: ComponentChildren;
}

/** Draws the part of the picture that is in view, at the screen's sharpness. With none, it frees the canvas. */
function paint(canvas: HTMLCanvasElement, picture?: ImageBitmap, inView?: [Box, number] | null): void {
  canvas.width = 0;
  if (!picture?.width || !inView) return;
  const [{ x, y, width, height }, pixelsPerUnit] = inView;
  const scale = pixelsPerUnit * devicePixelRatio;
  Object.assign(canvas, { width: Math.round(width * scale), height: Math.round(height * scale) });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.scale(scale, scale);
  context.drawImage(picture, -x, -y);
}

export function Pane(props: Props) {
  const { name, label, width, height, focus, closeUp, picture, children } = props;
  const frame = useRef<HTMLDivElement>(null);
  const viewport = useRef<Viewport>(null);
  const root = useMemo(() => element("g", {}), []);
  const canvas = useMemo(() => document.createElement("canvas"), []);
  const inView = useRef<[Box, number]>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const made = new Viewport(frame.current as HTMLElement, [canvas]);
    viewport.current = made;
    return () => [made.close(), render(null, root), paint(canvas)];
  }, []);
  useLayoutEffect(() => render(children, root));
  useLayoutEffect(() => {
    viewport.current?.show({
      root,
      extent: { x: 0, y: 0, width, height },
      onView: (view, pixelsPerUnit) => {
        inView.current = [view, pixelsPerUnit];
        paint(canvas, latest.current.picture, inView.current);
        latest.current.onZoom?.(pixelsPerUnit);
      },
      onTap: ({ x, y }) => latest.current.onTap?.([x, y]),
    });
  }, [width, height]);
  useLayoutEffect(() => paint(canvas, picture, inView.current), [picture]);
  useLayoutEffect(() => {
    if (!focus || (!closeUp && inView.current && isWithin(inView.current[0], focus))) return;
    viewport.current?.centre({ x: focus[0], y: focus[1] }, closeUp ?? Infinity);
  }, [focus?.join()]);

  const zoom = (factor: number) => () => viewport.current?.zoom(factor);
  return (
    <div class={`pane ${name}`}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys pan it */}
      <div ref={frame} class="frame viewport" role="img" tabIndex={0} aria-label={label} />
      <div class="pane-zoom" data-repeats>
        <button type="button" class="icon" aria-label={`Zoom in on the ${name}`} onClick={zoom(ZOOM_STEP)}>
          +
        </button>
        <button
          type="button"
          class="icon"
          aria-label={`Zoom out of the ${name}`}
          onClick={zoom(1 / ZOOM_STEP)}
        >
          −
        </button>
      </div>
    </div>
  );
}
