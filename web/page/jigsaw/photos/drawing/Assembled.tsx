/** The layout, drawn from the pieces' own pixels, with its gaps and guesses. */

import { useMemo, useState } from "preact/hooks";
import { counted } from "../../../widgets/output";
import { CELL } from "../../shapes";
import type { Assembly } from "../solving";
import { nearest, type Point, pathOf } from "./geometry";
import { Pane } from "./Pane";
import type { Cutouts } from "./pixels";

interface Props {
  assembly: Assembly;
  cutouts?: Cutouts;
  marked?: string;
  /** Step by step, only these and the marked piece are drawn, and the view follows that piece. */
  laid?: Set<string>;
  /** The marked piece's place is left empty, for another to be tried in. */
  vacant?: boolean;
  onTap?: (name?: string) => void;
}

const SIDE = { width: CELL, height: CELL };
/** A piece narrower than this on screen has no room for a name. */
const LEGIBLE_PIXELS = 30;
/** A step shows this many pieces across, which on a phone leaves its neighbours above and below in view. */
const PIECES_IN_VIEW = 7;
/** From a piece's middle to its corner, in sides. */
const REACH = 0.71;

function placedIn({ rows, islands, pieces, pictures }: Assembly) {
  const byName = new Map(pieces.map((piece) => [piece.name, piece]));
  return [rows, ...islands].flat(2).flatMap((cell) => {
    const piece = cell && byName.get(cell.name);
    if (!cell || !piece) return [];
    const { width, height } = pictures[piece.picture];
    const [a, b, c, d, e, f] = cell.transform.map((term) => term * CELL);
    const outline = piece.outline.map(([x, y]) => [a * x + c * y + e, b * x + d * y + f]);
    return {
      ...piece,
      sure: cell.sure,
      middle: cell.center.map((along) => along * CELL),
      fromPixels: `matrix(${[a / width, b / width, c / height, d / height, e, f]})`,
      path: pathOf(outline, { width: 1, height: 1 }),
    };
  });
}

type Placed = ReturnType<typeof placedIn>[number];

const outlines = (pieces: Placed[]) => pieces.map(({ path }) => path).join("");

export function Assembled({ assembly, cutouts, marked, laid, vacant, onTap }: Props) {
  const [legible, setLegible] = useState(false);
  const placed = useMemo(() => placedIn(assembly), [assembly]);
  const mark = placed.find(({ name }) => name === marked);
  const [width, height] = assembly.size.map((length) => length * CELL);
  const upcoming = laid && !vacant && marked;
  const drawing = useMemo(() => {
    const shown = placed.filter(({ name }) => !laid || laid.has(name) || name === upcoming);
    const isGuess = ({ name, sure }: Placed) => !sure && !laid?.has(name);
    return (
      <>
        {assembly.holes.map(({ island, row, column, outline }) => (
          <path key={[island, row, column].join()} data-hole={`${row},${column}`} d={pathOf(outline, SIDE)} />
        ))}
        {laid && <path class="to-come" d={outlines(placed)} />}
        {shown.map(({ name, picture, number, fromPixels }) => (
          <image
            key={name}
            data-piece={name}
            {...cutouts?.[picture][number - 1]}
            transform={fromPixels}
            preserveAspectRatio="none"
          />
        ))}
        <path class="seams" d={outlines(shown)} />
        <path class="guesses" d={outlines(shown.filter(isGuess))} />
        {(legible ? shown : shown.filter(isGuess)).map((piece) => (
          <text
            key={`name ${piece.name}`}
            x={piece.middle[0]}
            y={piece.middle[1]}
            class={isGuess(piece) ? "guess" : undefined}
          >
            {(legible ? piece.name : "") + (isGuess(piece) ? "?" : "")}
          </text>
        ))}
      </>
    );
  }, [placed, cutouts, laid, upcoming, legible]);
  const tap = (point: Point) => onTap?.(nearest(placed, ({ middle }) => middle, point, REACH * CELL)?.name);
  return (
    <Pane
      name="layout"
      label={`The layout of ${counted(placed.length, "piece")}. Step by step gives it in words.`}
      {...{ width, height }}
      focus={mark?.middle}
      closeUp={laid && PIECES_IN_VIEW * CELL}
      onTap={tap}
      onZoom={(pixelsPerUnit) => setLegible(pixelsPerUnit * CELL >= LEGIBLE_PIXELS)}
    >
      <g class={legible ? undefined : "far"}>{drawing}</g>
      {mark && <path class="ring" d={mark.path} />}
    </Pane>
  );
}
