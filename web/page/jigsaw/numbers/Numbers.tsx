/** A jigsaw that is given by its sides: numbers, words, or cards that are tapped in. */

import { useMemo, useState } from "preact/hooks";
import type { Answer } from "../../solver/query";
import type { Fields } from "../../state/link";
import { MainAlert } from "../../widgets/Alert";
import { Layout, revealAnswer } from "../../widgets/Layout";
import { readText } from "../../widgets/pickedFile";
import { Searching } from "../../widgets/Searching";
import type { Assembly } from "../assembly";
import { describeAlbum } from "../photos/album";
import { draft } from "../puzzle";
import { Board } from "./Board";
import { CardEditor } from "./CardEditor";
import { currentDeck } from "./decks";
import { Export, exporting } from "./Export";
import { enter, noteTyping, open } from "./editing";
import { hintsOnly } from "./hints";
import { Leftovers } from "./Leftovers";
import { sampleOf } from "./likeness";
import { Maker, making } from "./Maker";
import { adding, PieceEntry } from "./PieceEntry";
import { PiecesText } from "./PiecesText";
import { Repairs } from "./Repairs";
import { Assumed, RULE_FIELDS, RuleChoices, ruleChips } from "./Rules";
import { Solutions } from "./Solutions";
import { ranOutOfTime, useSearches } from "./solving";
import { CardsButton, describePieces, goBy, openWay, PiecesFile } from "./ways";
import "./numbers.css";

export async function openFile(file: File): Promise<void> {
  // If it cannot be read, the reason is shown beside the text.
  if (!draft.fields.pieces) goBy("text");
  const text = await readText(file, adding, "pieces");
  if (text === undefined) return;
  open(text.replace(/\r\n?/g, "\n"));
  revealAnswer();
}

/** Python's message is for a search that ends there, so one that goes on gets no verdict yet. A lone slip is listed. */
function summaryOf({ state, response }: Answer<Assembly>): string | undefined {
  if (response?.status === "partial" && response.repairs.length && response.holes.length <= 1)
    return "One side is probably wrong.";
  if (state !== "working" || response?.progress === 1) return response?.message;
  if (response?.status === "solved") return "Solved. Looking for other solutions.";
  return response?.rows.length ? "The best layout so far." : "Nothing is placed yet.";
}

/** A long search sends the same layout several times a second, and a phone cannot draw it that often. */
const drawingOf = (assembly?: Assembly) =>
  assembly && assembly.progress < 1
    ? JSON.stringify({ ...assembly, progress: 0, message: "", solutions: 0 })
    : assembly;

function Solving() {
  const { fields } = draft;
  const pieces = fields.pieces ?? "";
  const puzzle = useMemo(() => sampleOf(pieces), [pieces]);
  const { first, later, wanted, stop, resume } = useSearches(puzzle);
  const assembly = wanted.response;
  const settled = wanted.state === "done" || assembly?.progress === 1 ? assembly : undefined;
  const hints = hintsOnly.value;
  const [drawn, setDrawn] = useState<Assembly>();
  const toDraw = useMemo(() => drawingOf(assembly), [assembly]);
  const layout = useMemo(() => assembly, [toDraw]);
  const drawing = !!layout?.rows.length && drawn !== layout;
  const busy = drawing || [first, making.answer].some(({ state }) => state === "working");
  const [sheet, setSheet] = useState<"add" | "make" | "export">();
  const onClose = () => setSheet(undefined);
  const opens = (which: typeof sheet, label: string) => (
    <button type="button" onClick={() => setSheet(which)}>
      {label}
    </button>
  );
  const areTapped = !!pieces && !!currentDeck();
  const found = first.response?.rules;
  // The first piece or two may have no blank, and so look like colours.
  const match = found && (fields.match || (first.response?.rows.length ?? 0) > 1) ? found.match : "tabs";

  const inputs = areTapped ? (
    <>
      <div class="row spread tapped">
        <p>{describePieces(fields)}</p>
        <button type="button" onClick={() => goBy("cards")}>
          Edit cards
        </button>
      </div>
      <MainAlert except={[]} />
    </>
  ) : (
    <>
      <PiecesText text={pieces} onType={(text) => [goBy("text", ""), enter(text), noteTyping()]} />
      <div class="others pieces-tools">
        {opens("add", "Add a piece")}
        <PiecesFile />
      </div>
      {sheet === "add" && <PieceEntry match={match} onClose={onClose} />}
      {sheet === "make" && <Maker onClose={onClose} />}
    </>
  );
  const start = {
    title: "A jigsaw from its sides",
    text: "Give each shape a number: 3 is a tab, -3 is the blank that fits it, and 0 is a straight edge. A list from your code is read too.",
    others: (
      <>
        <button type="button" onClick={() => goBy("")}>
          Photograph pieces
        </button>
        <CardsButton />
        {opens("make", "Random puzzle")}
      </>
    ),
    describe: (fields: Fields) => describeAlbum(fields) ?? describePieces(fields),
  };
  // Half of a puzzle has a verdict too, but not one that the person wants.
  const isAdding = sheet === "add";
  return (
    <Layout
      actions={[adding, exporting]}
      {...{ draft, inputs, start }}
      busy={busy && !isAdding}
      settings={<RuleChoices found={found} />}
      settingFields={RULE_FIELDS}
      chips={ruleChips()}
      empty={!pieces.trim()}
      answer={isAdding ? { state: "idle" } : wanted}
      summary={summaryOf(first)}
    >
      {first.response && <Solutions count={first.response} />}
      <Searching answer={first} onStop={stop} onResume={resume} timedOut={ranOutOfTime(first)} />
      {assembly && <Repairs repairs={assembly.repairs} areTapped={areTapped} />}
      {settled?.progress === 1 && settled.status === "timeout" && settled === later.response && (
        <p class="note">{settled.message}</p>
      )}
      {layout && layout.rows.length > 0 && (
        <Board assembly={layout} puzzle={puzzle} onDrawn={setDrawn}>
          {settled && !hints && opens("export", "Export")}
        </Board>
      )}
      {sheet === "export" && !!settled?.rows.length && <Export assembly={settled} onClose={onClose} />}
      {first.state === "done" && (
        <Searching answer={later} onStop={stop} onResume={resume} timedOut={ranOutOfTime(later)} />
      )}
      {!!assembly?.notes.length && <p class="note skipped">{assembly.notes.join("\n")}</p>}
      {settled && settled.status !== "solved" && <Assumed assembly={settled} />}
      {settled && !hints && <Leftovers assembly={settled} />}
    </Layout>
  );
}

export function Numbers() {
  const way = openWay();
  const hasDeck = !draft.fields.pieces || currentDeck();
  return hasDeck && (way === "pictures" || way === "cards") ? <CardEditor /> : <Solving />;
}
