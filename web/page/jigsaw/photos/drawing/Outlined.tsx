/** One photograph, with its pieces outlined and numbered, its problems pointed out, and one piece ringed. */

import { useMemo } from "preact/hooks";
import { counted } from "../../../widgets/output";
import type { Page } from "../pages";
import type { Photograph } from "../store";
import { boxOf, inPixels, nearest, type Point, pathOf } from "./geometry";
import { Pane } from "./Pane";
import { usePicture } from "./pixels";

interface Props {
  page: Page;
  ringed?: string;
  /** The names of pieces that have left the cloth. */
  laid?: Set<string>;
  onTap?: (name?: string) => void;
}

/** As shares of a piece's width with its tabs: its outline's width, its number's size, and its ring's radius. */
const [OUTLINE, NUMBER, RING] = [0.03, 0.42, 0.78];

const TAGS = { touching: "Touching", cut_off: "Cut off", unclear: "A piece?", repeated: "Seen before" };
/** Half the width of the longest tag, in its font's size. It is kept that far inside the picture. */
const HALF_TAG = 3;

const circle = ([x, y]: Point, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

const within = (along: number, length: number, margin: number) =>
  Math.max(margin, Math.min(length - margin, along));

export function Outlined({ page, ...rest }: Props) {
  return page.photograph && <Found {...page} {...rest} photograph={page.photograph} />;
}

function Found(props: Page & Omit<Props, "page"> & { photograph: Photograph }) {
  const { photograph, letter, problems, ringed, laid, onTap } = props;
  const { width, height } = photograph;
  const picture = usePicture(photograph.id);
  const pieces = useMemo(
    () =>
      photograph.pieces.map(({ number, center, outline }) => ({
        number,
        middle: inPixels(center, photograph),
        path: pathOf(outline, photograph),
        width: boxOf(outline, photograph).width,
      })),
    [photograph],
  );
  const span = pieces.reduce((sum, piece) => sum + piece.width, 0) / pieces.length;
  const size = NUMBER * span;
  const ring = pieces.find(({ number }) => letter + number === ringed);
  const tap = (point: Point) => {
    const piece = nearest(pieces, ({ middle }) => middle, point, RING * span);
    onTap?.(piece && letter + piece.number);
  };
  const aboutRing = ring ? ` ${ringed} is ringed.` : "";
  const label = `Photograph ${letter}, with ${counted(pieces.length, "piece")}.${aboutRing}`;
  return (
    <Pane name="photograph" {...{ label, width, height, picture }} focus={ring?.middle} onTap={tap}>
      {pieces.map(({ number, middle: [x, y], path }) => (
        <g key={number} data-seen={letter + number} class={laid?.has(letter + number) ? "laid" : undefined}>
          <path d={path} stroke-width={OUTLINE * span} />
          {number !== ring?.number && (
            <text {...{ x, y }} font-size={size}>
              {number}
            </text>
          )}
        </g>
      ))}
      {problems.map(({ kind, center, outline }) => {
        const [x, y] = inPixels(center, photograph);
        return (
          <g key={`${kind} ${center}`} data-problem={kind}>
            <path d={pathOf(outline, photograph)} />
            <text
              x={within(x, width, HALF_TAG * size)}
              y={within(y - span / 2, height, size)}
              font-size={size}
            >
              {TAGS[kind]}
            </text>
          </g>
        );
      })}
      {ring && (
        <g data-ringed={ringed}>
          <path class="shade" d={`M0 0H${width}V${height}H0Z${circle(ring.middle, RING * span)}`} />
          <path class="ring" d={circle(ring.middle, RING * span)} />
        </g>
      )}
    </Pane>
  );
}
