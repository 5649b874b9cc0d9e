/** The jigsaw tab. */

import { useMemo, useRef, useState } from "preact/hooks";
import { JIGSAW_SPELLING, type Requests } from "../../generated/requests";
import { Query, useAnswer } from "../solver/query";
import { isFlag } from "../state/checks";
import { Draft } from "../state/draft";
import { type Fields, toRequest } from "../state/link";
import { Stored } from "../state/storage";
import { FileButton, SolveRow, Switch } from "../widgets/controls";
import { Layout, revealAnswer } from "../widgets/Layout";
import { readText, useDroppedFile } from "../widgets/pickedFile";
import { Searching } from "../widgets/Searching";
import type { Assembly } from "./assembly";
import { Board } from "./Board";
import { Export, useExportRequest } from "./Export";
import { Leftovers } from "./Leftovers";
import { Maker, making } from "./Maker";
import { PieceEntry, type Sides } from "./PieceEntry";
import { goToLine, PiecesText } from "./PiecesText";
import { Assumed, RuleChoices, usualSeconds } from "./Rules";
import { knownCount, Solutions } from "./Solutions";

/** A half-typed line is an error, so typing waits for a pause. */
const TYPING_MS = 500;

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

export const draft = new Draft("jigsaw", { spelling: JIGSAW_SPELLING, example: { pieces: EXAMPLE } });

const solving = new Query("jigsaw");
const exporting = new Query("export_jigsaw");
const adding = new Query("add_piece");
const hintsOnly = new Stored("jigsaw hints", false, isFlag);

async function openFile(file: File): Promise<void> {
  const text = await readText(file, adding, "pieces");
  if (text === undefined) return;
  draft.start({ pieces: text.replace(/\r\n?/g, "\n") });
  revealAnswer();
}

function requestFor(fields: Fields<"jigsaw">): Requests["jigsaw"] {
  const count = fields.solution && knownCount(fields) ? "" : fields.count;
  return toRequest<"jigsaw">({ seconds: usualSeconds(fields), ...fields, count }, JIGSAW_SPELLING);
}

export function View() {
  const { fields } = draft;
  const pieces = fields.pieces ?? "";
  const typed = useRef("");
  const request = useMemo(() => (pieces.trim() ? requestFor(fields) : null), [fields]);
  const answer = useAnswer(solving, request, typed.current === pieces ? TYPING_MS : 0);
  const assembly = answer.stale ? undefined : answer.response;
  const exported = useAnswer(exporting, useExportRequest(answer.state === "done" ? assembly : undefined));
  const hints = hintsOnly.value;
  const [drawn, setDrawn] = useState<Assembly>();
  const drawing = !!assembly?.rows.length && drawn !== assembly;
  const busy = drawing || making.answer.state === "working" || exported.state === "working";
  useDroppedFile(openFile);

  function onType(text: string) {
    typed.current = text;
    draft.edit({ pieces: text, solution: "" });
  }

  function solve() {
    if (!request) adding.refuse("There are no pieces. Type them, open a file or try the example.", "pieces");
    else if (answer.stale || assembly?.status === "timeout") solving.ask(request);
    revealAnswer();
  }

  async function add(name: string, sides: Sides) {
    const added = await adding.ask({ pieces, name, sides });
    if (added) draft.edit({ pieces: added.pieces, solution: "" });
    return !!added;
  }

  const inputs = (
    <>
      <PiecesText text={pieces} onType={onType} />
      <SolveRow draft={draft} onSolve={solve} />
      <div class="row actions">
        <FileButton label="Open a file" name="pieces_file" onFile={openFile} />
        <Switch label="Hints only" on={hints} onChange={(on) => hintsOnly.set(on)} />
      </div>
    </>
  );
  const options = (
    <>
      <RuleChoices draft={draft} />
      <PieceEntry
        match={fields.match === "colors" ? "colors" : (answer.response?.rules.match ?? "tabs")}
        onAdd={add}
      />
      <Maker onMade={(pieces) => [draft.visit({ pieces }), revealAnswer()]} />
    </>
  );
  return (
    <Layout
      actions={[adding, exporting]}
      {...{ draft, answer, busy, inputs, options }}
      summary={assembly?.message}
      help="A tab is a positive number, the blank that fits it is the same number negated, and 0 is a straight edge."
    >
      <Searching answer={answer} onStop={() => solving.stop()} />
      {assembly?.repairs.map(({ name, line, side, value, to }) => (
        <button key={`${name} ${side}`} type="button" class="repair" onClick={() => goToLine(line)}>
          Line {line}, {name}: is the {side} side {to}, not {value}?
        </button>
      ))}
      {assembly && <Solutions draft={draft} assembly={assembly} />}
      {assembly && assembly.rows.length > 0 && <Board assembly={assembly} hints={hints} onDrawn={setDrawn} />}
      {assembly && <Assumed assembly={assembly} />}
      {assembly && !hints && exported.state === "done" && exported.response && (
        <Export assembly={assembly} exported={exported.response} />
      )}
      {assembly && !hints && answer.state === "done" && <Leftovers assembly={assembly} />}
    </Layout>
  );
}
