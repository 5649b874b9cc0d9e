/** Pan and pinch for an SVG. A gesture only moves the finished picture, which is redrawn when it ends. */

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

type Point = { x: number; y: number };

const NARROWEST = 200;
const TAP_PIXELS = 8;
const SETTLE_MS = 120;

export class Viewport {
  /** What should be in view, and what the SVG was last drawn for. */
  private view: Box;
  private drawn: Box;
  private whole: Box;
  private readonly pointers = new Map<number, Point>();
  private travelled = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly frame: HTMLElement,
    private readonly svg: SVGElement,
    content: Box,
    private readonly onView: (view: Box, pixelsPerUnit: number) => void,
    onTap: (point: Point) => void,
  ) {
    const shape = frame.clientWidth / frame.clientHeight || 1;
    const width = Math.max(content.width, content.height * shape);
    const height = width / shape;
    this.whole = {
      x: content.x - (width - content.width) / 2,
      y: content.y - (height - content.height) / 2,
      width,
      height,
    };
    this.view = this.drawn = this.whole;
    this.settle();

    frame.onpointerdown = (event) => {
      frame.setPointerCapture(event.pointerId);
      this.pointers.set(event.pointerId, event);
      this.travelled = this.pointers.size > 1 ? TAP_PIXELS : 0;
    };
    frame.onpointermove = (event) => this.drag(event);
    frame.onpointerup = frame.onpointercancel = (event) => {
      if (!this.pointers.delete(event.pointerId)) return;
      if (event.type === "pointerup" && this.travelled < TAP_PIXELS) onTap(this.toContent(event));
      if (!this.pointers.size) this.settle();
    };
    // A trackpad's pinch arrives as a wheel with Ctrl. A plain wheel scrolls the page until zoomed in.
    frame.onwheel = (event) => {
      if (!event.ctrlKey && !this.zoomed) return;
      event.preventDefault();
      this.zoom(Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 100), this.toContent(event));
    };
    frame.onkeydown = (event) => {
      const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
      if (!step || !this.zoomed) return;
      event.preventDefault();
      const { x, y, width, height } = this.view;
      this.move(x + (step[0] * width) / 4, y + (step[1] * height) / 4, width);
    };
  }

  private get zoomed(): boolean {
    return this.view.width < this.whole.width * 0.999;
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
    this.svg.style.transform = `translate(${shift}) scale(${drawn.width / width})`;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.settle(), SETTLE_MS);
  }

  private settle(): void {
    clearTimeout(this.timer);
    const { x, y, width, height } = this.view;
    this.drawn = this.view;
    this.svg.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    this.svg.style.transform = "";
    this.frame.classList.toggle("zoomed", this.zoomed);
    this.onView(this.view, this.frame.clientWidth / width);
  }
}
