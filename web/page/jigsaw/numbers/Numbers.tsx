/** A jigsaw that is given by its sides' numbers. */

import { useMemo, useState } from "preact/hooks";
import { type Answer, Query, useAnswer } from "../../solver/query";
import { FileButton, Switch } from "../../widgets/controls";
import { Layout, revealAnswer } from "../../widgets/Layout";
import { readText } from "../../widgets/pickedFile";
import { Searching } from "../../widgets/Searching";
import type { Assembly } from "../assembly";
import { draft } from "../puzzle";
import { Board } from "./Board";
import { Export, useExportRequest } from "./Export";
import { enter, noteTyping, open } from "./editing";
import { hintsOnly } from "./hints";
import { Leftovers } from "./Leftovers";
import { sampleOf } from "./likeness";
import { Maker, making } from "./Maker";
import { adding, PieceEntry } from "./PieceEntry";
import { PiecesText } from "./PiecesText";
import { Repairs } from "./Repairs";
import { Assumed, RULE_FIELDS, RuleChoices } from "./Rules";
import { Solutions } from "./Solutions";
import { ranOutOfTime, useSearches } from "./solving";

const exporting = new Query("export_jigsaw");

export async function openFile(file: File): Promise<void> {
  const text = await readText(file, adding, "pieces");
  if (text === undefined) return;
  open(text.replace(/\r\n?/g, "\n"));
  revealAnswer();
}

/** Python's message is for a search that ends there, so one that goes on gets no verdict yet. */
function summaryOf({ state, response }: Answer<Assembly>): string | undefined {
  if (state !== "working" || response?.progress === 1) return response?.message;
  if (response?.status === "solved") return "Solved. Looking for other solutions.";
  return response?.rows.length ? "The best layout so far." : "Nothing is placed yet.";
}

/** A long search sends the same layout several times a second, and a phone cannot draw it that often. */
const drawingOf = (assembly?: Assembly) =>
  assembly && assembly.progress < 1
    ? JSON.stringify({ ...assembly, progress: 0, message: "", solutions: 0 })
    : assembly;

export function Numbers() {
  const { fields } = draft;
  const pieces = fields.pieces ?? "";
  const puzzle = useMemo(() => sampleOf(pieces), [pieces]);
  const { first, later, wanted, stop, resume } = useSearches(puzzle);
  const assembly = wanted.response;
  const settled = wanted.state === "done" || assembly?.progress === 1 ? assembly : undefined;
  const exported = useAnswer(exporting, useExportRequest(settled));
  const hints = hintsOnly.value;
  const [drawn, setDrawn] = useState<Assembly>();
  const toDraw = useMemo(() => drawingOf(assembly), [assembly]);
  const layout = useMemo(() => assembly, [toDraw]);
  const drawing = !!layout?.rows.length && drawn !== layout;
  const busy = drawing || [first, making.answer, exported].some(({ state }) => state === "working");

  const inputs = (
    <>
      <PiecesText text={pieces} onType={(text) => [enter(text), noteTyping()]} />
      <PieceEntry match={fields.match === "colors" ? "colors" : (first.response?.rules.match ?? "tabs")} />
      <div class="row actions">
        <FileButton label="Open a file" name="pieces_file" onFile={openFile} />
        <Switch label="Hints only" on={hints} onChange={(on) => hintsOnly.set(on)} />
      </div>
    </>
  );
  const settings = (
    <>
      <RuleChoices />
      <Maker onMade={(pieces) => [draft.visit({ pieces }), revealAnswer()]} />
    </>
  );
  return (
    <Layout
      actions={[adding, exporting]}
      {...{ draft, busy, inputs, settings }}
      settingFields={RULE_FIELDS}
      answer={wanted}
      summary={summaryOf(first)}
      start={{
        title: "A jigsaw from its sides' numbers",
        text: "A tab is a positive number, the blank that fits it is the same number negated, and 0 is a straight edge.",
        describe: ({ pieces = "" }) => pieces,
      }}
    >
      {first.response && <Solutions count={first.response} />}
      <Searching answer={first} onStop={stop} onResume={resume} timedOut={ranOutOfTime(first)} />
      {assembly?.notes.map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
      {assembly && <Repairs repairs={assembly.repairs} />}
      {settled?.progress === 1 && settled.status === "timeout" && settled === later.response && (
        <p class="note">{settled.message}</p>
      )}
      {layout && layout.rows.length > 0 && <Board assembly={layout} puzzle={puzzle} onDrawn={setDrawn} />}
      {first.state === "done" && (
        <Searching answer={later} onStop={stop} onResume={resume} timedOut={ranOutOfTime(later)} />
      )}
      {assembly && <Assumed assembly={assembly} />}
      {settled && !hints && exported.response && <Export assembly={settled} exported={exported.response} />}
      {settled && !hints && <Leftovers assembly={settled} />}
    </Layout>
  );
}
