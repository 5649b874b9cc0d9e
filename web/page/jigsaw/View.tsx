/** The jigsaw tab. */

import { useMemo, useRef, useState } from "preact/hooks";
import type { Puzzle, ViewProps } from "../puzzle";
import { Errand, Lane, type Request, useAnswer, useErrand } from "../solver/lane";
import { Draft } from "../state/draft";
import { toRequest } from "../state/link";
import { isFlag, stored } from "../state/storage";
import { useStore } from "../state/store";
import { FileButton, SolveRow, Switch } from "../widgets/controls";
import { Layout, revealAnswer } from "../widgets/Layout";
import { readText, useDroppedFile } from "../widgets/pickedFile";
import { Searching } from "../widgets/Searching";
import type { Assembly } from "./assembly";
import { Board } from "./Board";
import { Export, type Exported, useExportRequest } from "./Export";
import { Leftovers } from "./Leftovers";
import { Maker, making } from "./Maker";
import { PieceEntry } from "./PieceEntry";
import { goToLine, PiecesText } from "./PiecesText";
import { Assumed, RuleChoices, usualSeconds } from "./Rules";
import { knownCount, Solutions } from "./Solutions";

/** A half-typed line is an error, so typing waits for a pause. */
const TYPING_MS = 500;

const lane = new Lane<Assembly>();
const exporting = new Lane<Exported>();
const adding = new Errand<{ pieces: string }>();
const draft = new Draft();
const hintsOnly = stored("jigsaw hints", false, isFlag);

function startOn(pieces: string, borrowed: boolean): void {
  draft.replace({ pieces }, borrowed);
  revealAnswer();
}

async function openFile(file: File): Promise<void> {
  const text = await readText(file, adding, "pieces");
  if (text !== undefined) startOn(text.replace(/\r\n?/g, "\n"), false);
}

function requestFor({ fields, puzzle }: ViewProps): Request {
  const count = fields.solution && knownCount(fields) ? { count: false } : {};
  return {
    puzzle: "jigsaw",
    ...toRequest({ seconds: usualSeconds(fields), ...fields }, puzzle.spelling),
    ...count,
  };
}

function View(props: ViewProps) {
  const { fields } = props;
  const pieces = fields.pieces ?? "";
  const typed = useRef("");
  const request = useMemo(() => (pieces.trim() ? requestFor(props) : null), [fields]);
  const answer = useAnswer(lane, request, typed.current === pieces ? TYPING_MS : 0);
  const assembly = answer.stale ? undefined : answer.response;
  const exported = useAnswer(exporting, useExportRequest(answer.state === "done" ? assembly : undefined));
  const hints = useStore(hintsOnly);
  const [drawn, setDrawn] = useState<Assembly>();
  const errands = [useErrand(adding, fields), exported];
  const busy =
    useErrand(making, fields).state === "working" || (!!assembly?.rows.length && drawn !== assembly);
  useDroppedFile(openFile);

  function onType(text: string) {
    typed.current = text;
    draft.edit({ pieces: text, solution: "" });
  }

  function solve() {
    if (!request)
      adding.refuse({
        error: "There are no pieces. Type them, open a file or try the example.",
        field: "pieces",
      });
    else if (answer.stale || assembly?.status === "timeout") lane.again();
    revealAnswer();
  }

  function add(name: string, sides: string[], onAdded: () => void) {
    adding.run({ puzzle: "add_piece", pieces, name, sides }, (added) => [
      draft.edit({ ...added, solution: "" }),
      onAdded(),
    ]);
  }

  const inputs = (
    <>
      <PiecesText text={pieces} onType={onType} />
      <SolveRow {...props} onSolve={solve} />
      <div class="row actions">
        <FileButton label="Open a file" name="pieces_file" onFile={openFile} />
        <Switch label="Hints only" on={hints} onChange={(on) => hintsOnly.set(on)} />
      </div>
    </>
  );
  const options = (
    <>
      <RuleChoices {...props} />
      <PieceEntry
        match={fields.match === "colors" ? "colors" : (answer.response?.rules.match ?? "tabs")}
        onAdd={add}
      />
      <Maker onMade={(made) => startOn(made, true)} />
    </>
  );
  return (
    <Layout
      name="jigsaw"
      {...{ answer, errands, busy, inputs, options }}
      summary={assembly?.message}
      help="A tab is a positive number, the blank that fits it is the same number negated, and 0 is a straight edge."
    >
      <Searching answer={answer} onStop={() => lane.stop()} />
      {assembly?.repairs.map(({ name, line, side, value, to }) => (
        <button key={`${name} ${side}`} type="button" class="repair" onClick={() => goToLine(line)}>
          Line {line}, {name}: is the {side} side {to}, not {value}?
        </button>
      ))}
      {assembly && <Solutions {...props} assembly={assembly} />}
      {assembly && assembly.rows.length > 0 && <Board assembly={assembly} hints={hints} onDrawn={setDrawn} />}
      {assembly && <Assumed assembly={assembly} />}
      {assembly && !hints && exported.state === "done" && exported.response && (
        <Export assembly={assembly} exported={exported.response} />
      )}
      {assembly && !hints && answer.state === "done" && <Leftovers assembly={assembly} />}
    </Layout>
  );
}

const EXAMPLE = `fig -4 -11 -5 15
apple 0 0 1 -10
lime 9 -17 0 0
date 3 0 0 -13
kiwi 8 -16 -9 0
cherry 2 0 -3 12
honey 6 13 0 17
jam -7 -15 -8 0
grape 5 -12 -6 16
berry -1 0 -2 11
ice 0 14 7 0
elder 0 10 4 -14`;

export const jigsaw: Puzzle = {
  name: "jigsaw",
  title: "Jigsaw",
  spelling: {
    pieces: "text",
    match: "text",
    rotate: "json",
    frame: "json",
    size: "list",
    count: "json",
    seconds: "json",
    solution: "json",
  },
  example: { pieces: EXAMPLE },
  draft,
  View,
};
