/** The empty Jigsaw tab: how to take the photographs, and the other ways in. */

import "./empty.css";
import { MainAlert } from "../../widgets/Alert";
import { FileButton, Switch } from "../../widgets/controls";
import { Layout } from "../../widgets/Layout";
import { describePieces, NumberWays } from "../numbers/ways";
import { draft } from "../puzzle";
import { describeAlbum, pick, refusal, showExample, startsFaceDown } from "./album";

const PIECE = "M-9-9h7a4 4 0 1 1 4 0h7v7a4 4 0 1 0 0 4v7h-7a4 4 0 1 1-4 0h-7v-7a4 4 0 1 1 0-4z";
/** Each piece's place on the cloth, its turn and its colour. */
const PIECES = [
  [-52, -12, 10, "#f2b441"],
  [-17, -14, 100, "#e8696f"],
  [18, -12, -20, "#6cc3f0"],
  [52, -13, 190, "#8fd27a"],
  [-50, 17, -80, "#b79bf0"],
  [-16, 17, 200, "#8fd27a"],
  [19, 17, 75, "#f2b441"],
  [53, 16, -5, "#e8696f"],
] as const;

function HowTo() {
  return (
    <svg
      class="how-to"
      viewBox="0 0 240 100"
      role="img"
      aria-label="A phone, held flat above pieces on a cloth"
    >
      <path d="M48 46h144l30 52H18z" fill="#33405f" />
      <g transform="translate(120 70) scale(1.1 .66)">
        {PIECES.map(([x, y, turn, fill]) => (
          <path key={turn} d={PIECE} fill={fill} transform={`translate(${x} ${y}) rotate(${turn})`} />
        ))}
      </g>
      <path d="M120 20 48 46M120 20l72 26" stroke="currentColor" stroke-dasharray="3 4" />
      <path d="M98 4h44l8 16H90z" fill="var(--card)" stroke="var(--accent)" stroke-width="4" />
    </svg>
  );
}

export function FaceDown({ on, onChange }: { on: boolean; onChange: (on: boolean) => void }) {
  return <Switch label="The pieces lie face down" name="backs" {...{ on, onChange }} />;
}

export function Empty() {
  const problem = refusal.value;
  const text = (
    <>
      {problem ? <MainAlert except={[]} /> : <HowTo />}
      <ol class="tips">
        <li>Use a plain cloth, unlike the pieces.</li>
        <li>Keep them apart, 50 at a time.</li>
        <li>Look straight down, with no flash.</li>
      </ol>
    </>
  );
  const way = (
    <>
      <FileButton
        large
        multiple
        label="Photograph"
        name="pictures"
        accept="image/*"
        onFile={(_, all) => pick(all)}
      />
      <FaceDown on={startsFaceDown.value} onChange={(on) => (startsFaceDown.value = on)} />
    </>
  );
  return (
    <Layout
      draft={draft}
      answer={{ state: "idle", problem }}
      inputs={null}
      start={{
        title: "See which piece goes where",
        text,
        way,
        others: <NumberWays />,
        onExample: showExample,
        describe: (fields) => describeAlbum(fields) ?? describePieces(fields),
      }}
    />
  );
}
