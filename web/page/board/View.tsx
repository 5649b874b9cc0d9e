/** The board tab. */

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { BoardFound } from "../../generated/requests";
import { Query, useAnswer } from "../solver/query";
import type { Field } from "../state/link";
import { FileButton } from "../widgets/controls";
import { gameChips, gameInForce, useLocalLanguage } from "../widgets/GameSettings";
import { Layout } from "../widgets/Layout";
import { later } from "../widgets/later";
import type { Chips } from "../widgets/Settings";
import { UndoAndClear } from "../widgets/Toolbar";
import { importing } from "../widgets/WordListPicker";
import { hintsOnly } from "./hints";
import { Moves, Unseen } from "./Moves";
import { pasteFromClipboard, pasting, usePastedBoard } from "./pasting";
import { lastRead } from "./pictured";
import { draft, nameOf, usualLayout, writeSquares } from "./position";
import { reading, readPicture } from "./screenshot";
import { Table } from "./Table";
import { cursor, startTyping, stopTyping } from "./typing";
import { canUndo, change, undo } from "./undo";

export { draft };

const Games = later(async () => (await import("./Games")).Games);
const Options = later(async () => (await import("./Options")).Options);
const Paste = later(async () => (await import("./Paste")).Paste);

const SETTING_FIELDS: Field<"board">[] = ["game", "language", "word_list", "sort", "premiums"];

const solving = new Query("board");
/** Python gets ready while the person types or picks. Any problem shows when there is a board to solve. */
const preparing = new Query("board_prepare");

/** Writes a board from a link, in whatever form it came, in the one form that the page can edit. */
function useRespelling(found: BoardFound | undefined): void {
  useLayoutEffect(() => {
    if (!found) return;
    const { board = "", premiums } = draft.fields;
    const read = { board: writeSquares(found.squares), premiums: premiums && found.premiums.join("/") };
    // A rack may have been in the board's text.
    if (read.board !== board) draft.respell({ ...read, letters: draft.fields.letters ?? found.letters });
    else if (read.premiums !== premiums) draft.respell(read);
    else return;
    solving.respell(draft.request);
  }, [found]);
}

function usePreparing(): void {
  const { game, language, word_list } = draft.request;
  useEffect(() => {
    preparing.ask({ game, language, word_list });
    return () => preparing.supersede();
  }, [game, language, word_list]);
}

function chipsInForce(): Chips {
  const { sort, premiums } = draft.fields;
  return [
    ...gameChips(draft),
    hintsOnly.value && { text: "Hints only", remove: () => hintsOnly.set(false) },
    sort === "score" && { text: "Highest score first", remove: () => draft.edit({ sort: "" }) },
    premiums && { text: "Another layout", remove: () => change(usualLayout()) },
  ];
}

const leavingBoard = (act: () => unknown) => () => [stopTyping(), act()];

function Quiet({ label, onClick }: { label: string; onClick: () => unknown }) {
  return (
    <button type="button" class="quiet" onClick={leavingBoard(onClick)}>
      {label}
    </button>
  );
}

export function View() {
  useLocalLanguage(draft);
  usePastedBoard();
  useEffect(() => stopTyping, []);
  const [gamesShown, showGames] = useState(false);
  const answer = useAnswer(solving, draft.isBlank() ? null : draft.request);
  usePreparing();
  const shown = answer.response;
  useRespelling(answer.stale ? undefined : shown);
  const [choice, choose] = useState<{ of?: BoardFound; at?: number }>({});
  const chosen = choice.of === shown ? choice.at : shown?.exchange ? undefined : 0;

  const empty = draft.isBlank() && !cursor.value;
  const label = empty && reading.answer.state === "working" ? "Reading…" : "Screenshot";
  const picker = (
    <FileButton {...{ label }} name="screenshot" accept="image/*" large={empty} onFile={readPicture} />
  );
  const paste = <Quiet label="Paste" onClick={pasteFromClipboard} />;
  const inputs = (
    <>
      <Table {...{ answer, chosen, empty }} />
      {!empty && <div class="again">{picker}</div>}
      {gamesShown && <Games onClose={() => showGames(false)} />}
      {pasting.value && <Paste />}
    </>
  );
  return (
    <Layout
      actions={[importing, reading]}
      {...{ draft, answer, inputs, empty }}
      tools={
        canUndo() ? (
          <UndoAndClear undo={leavingBoard(undo)} clear={leavingBoard(() => draft.clear())} />
        ) : undefined
      }
      settings={<Options />}
      settingFields={SETTING_FIELDS}
      chips={chipsInForce()}
      summary={lastRead.value?.fields === draft.fields ? lastRead.value.message : ""}
      start={{
        title: "Your best move",
        text: "Take a screenshot of your game of Scrabble, Words With Friends, Crossplay or Wordfeud.",
        way: picker,
        others: (
          <>
            <Quiet label="Type the board" onClick={() => startTyping()} />
            {paste}
          </>
        ),
        describe: (fields) => `${nameOf(fields)} · ${gameInForce(fields).join(" · ")}`,
      }}
    >
      {shown?.notes.map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
      <div class="row moves-head">
        <h2 class="grow">{shown?.moves.length && !hintsOnly.value ? "Moves" : ""}</h2>
        <Quiet label="Games" onClick={() => showGames(true)} />
        {paste}
      </div>
      {shown && !hintsOnly.value && (
        <Moves found={shown} chosen={chosen} onChoose={(at) => [stopTyping(), choose({ of: shown, at })]} />
      )}
      {shown && <Unseen {...shown} />}
      <p class="note">From {shown?.word_list}.</p>
    </Layout>
  );
}
