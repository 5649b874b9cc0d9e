/** Pan and pinch for an SVG. A gesture only moves the finished picture, which is redrawn when it ends. */

import { element } from "./drawing";
import { type Box, CELL, viewBoxOf } from "./shapes";

/** One press of a zoom button. */
export const ZOOM_STEP = 2;

type Point = { x: number; y: number };

interface Content {
  root: SVGElement;
  extent: Box;
  onView: (view: Box, pixelsPerUnit: number) => void;
  onTap: (point: Point) => void;
}

/** The closest zoom shows a piece and half of each neighbour. */
const NARROWEST = 2 * CELL;
/** A finger that taps slides less than this. */
const TAP_PIXELS = 8;
/** A wheel has no end of gesture, so a pause this long stands for one. */
const SETTLE_MS = 120;
/** A mouse's notch is many times a trackpad's step, so it is cut down to a zoom of about a third. */
const [LARGEST_WHEEL_STEP, ZOOM_A_WHEEL_UNIT] = [30, 0.01];
/** An arrow key moves this share of the view, so that most of it stays in sight. */
const ARROW_STEP = 1 / 4;
/** Sums of fractions seldom come back to exactly the whole. */
const NEARLY_WHOLE = 0.999;

export class Viewport {
  private whole: Box = { x: 0, y: 0, width: 1, height: 1 };
  /** What should be in view, and what the SVG was last drawn for. */
  private view = this.whole;
  private drawn = this.whole;
  private content?: Content;
  private readonly svg = element("svg", { "aria-hidden": "true" });
  private readonly resizes = new ResizeObserver(() => this.refit());
  private readonly pointers = new Map<number, Point>();
  private travelled = 0;
  private timer?: ReturnType<typeof setTimeout>;

  /** `under` are layers that lie under the SVG and move with it. Their owner redraws them in `onView`. */
  constructor(
    private readonly frame: HTMLElement,
    private readonly under: HTMLElement[] = [],
  ) {
    frame.replaceChildren(...under, this.svg);
    this.resizes.observe(frame);
    frame.onpointerdown = (event) => {
      frame.setPointerCapture(event.pointerId);
      this.pointers.set(event.pointerId, event);
      this.travelled = this.pointers.size > 1 ? TAP_PIXELS : 0;
    };
    frame.onpointermove = (event) => this.drag(event);
    frame.onpointerup = frame.onpointercancel = (event) => {
      if (!this.pointers.delete(event.pointerId)) return;
      if (event.type === "pointerup" && this.travelled < TAP_PIXELS)
        this.content?.onTap(this.toContent(event));
      if (!this.pointers.size) this.settle();
    };
    // A trackpad's pinch arrives as a wheel with Ctrl. A plain wheel scrolls the page until zoomed in.
    frame.onwheel = (event) => {
      if (!event.ctrlKey && !this.zoomed) return;
      event.preventDefault();
      const step = Math.max(-LARGEST_WHEEL_STEP, Math.min(LARGEST_WHEEL_STEP, event.deltaY));
      this.zoom(Math.exp(-step * ZOOM_A_WHEEL_UNIT), this.toContent(event));
    };
    frame.onkeydown = (event) => {
      const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
      if (!step || !this.zoomed || event.altKey) return;
      event.preventDefault();
      const { x, y, width, height } = this.view;
      this.move(x + step[0] * width * ARROW_STEP, y + step[1] * height * ARROW_STEP, width);
    };
  }

  private get zoomed(): boolean {
    return this.view.width < this.whole.width * NEARLY_WHOLE;
  }

  /** Replaces the picture. A view that is zoomed in stays where it is. */
  show(content: Content): void {
    this.content = content;
    this.svg.replaceChildren(content.root);
    this.refit();
  }

  close(): void {
    this.resizes.disconnect();
    clearTimeout(this.timer);
  }

  zoom(factor: number, about?: Point): void {
    const { x, y, width, height } = this.view;
    const pivot = about ?? { x: x + width / 2, y: y + height / 2 };
    const scale = Math.min(this.whole.width, Math.max(NARROWEST, width / factor)) / width;
    this.move(pivot.x + (x - pivot.x) * scale, pivot.y + (y - pivot.y) * scale, width * scale);
  }

  /** Brings a point to the middle, with no more than `width` in view. */
  centre({ x, y }: Point, width: number): void {
    const scale = Math.min(1, width / this.view.width);
    this.move(x - (this.view.width * scale) / 2, y - (this.view.height * scale) / 2, this.view.width * scale);
    this.settle();
  }

  private refit(): void {
    if (!this.content) return;
    const { zoomed, view } = this;
    const { extent } = this.content;
    const shape = this.frame.clientWidth / this.frame.clientHeight || 1;
    const width = Math.max(extent.width, extent.height * shape);
    const height = width / shape;
    const [x, y] = [extent.x - (width - extent.width) / 2, extent.y - (height - extent.height) / 2];
    this.whole = { x, y, width, height };
    const shown = zoomed ? Math.min(view.width, width) : width;
    this.move(view.x + (view.width - shown) / 2, view.y + (view.height - shown / shape) / 2, shown);
    this.settle();
  }

  private toContent({ x, y }: Point): Point {
    const { left, top, width } = this.frame.getBoundingClientRect();
    const scale = this.view.width / width;
    return { x: this.view.x + (x - left) * scale, y: this.view.y + (y - top) * scale };
  }

  private drag(event: PointerEvent): void {
    const before = this.pointers.get(event.pointerId);
    if (!before) return;
    this.pointers.set(event.pointerId, event);
    const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y) || 1;
    this.travelled += apart(before, event);
    const other = [...this.pointers.values()].find((point) => point !== event);
    const [from, to] = [this.toContent(before), this.toContent(event)];
    if (other) this.zoom(apart(event, other) / apart(before, other), this.toContent(other));
    else this.move(this.view.x + from.x - to.x, this.view.y + from.y - to.y, this.view.width);
  }

  private move(x: number, y: number, width: number): void {
    const { whole, drawn } = this;
    const height = (width * whole.height) / whole.width;
    x = Math.max(whole.x, Math.min(whole.x + whole.width - width, x));
    y = Math.max(whole.y, Math.min(whole.y + whole.height - height, y));
    this.view = { x, y, width, height };
    const shift = `${(100 * (drawn.x - x)) / width}%,${(100 * (drawn.y - y)) / height}%`;
    this.transform(`translate(${shift}) scale(${drawn.width / width})`);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.settle(), SETTLE_MS);
  }

  private transform(how: string): void {
    for (const layer of [...this.under, this.svg]) layer.style.transform = how;
  }

  private settle(): void {
    clearTimeout(this.timer);
    this.drawn = this.view;
    this.svg.setAttribute("viewBox", viewBoxOf(this.view));
    this.transform("");
    this.frame.classList.toggle("zoomed", this.zoomed);
    this.content?.onView(this.view, this.frame.clientWidth / this.view.width);
  }
}
