/** The board tab. */

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { BoardFound } from "../../generated/requests";
import { Query, useAnswer } from "../solver/query";
import { MainAlert } from "../widgets/Alert";
import { binder } from "../widgets/controls";
import { extraTiles, gameChips, useLocalLanguage } from "../widgets/GameSettings";
import { Layout } from "../widgets/Layout";
import { TileInput } from "../widgets/TileInput";
import { UndoAndClear } from "../widgets/Toolbar";
import { importing } from "../widgets/WordListPicker";
import { Games } from "./Games";
import { Grid } from "./Grid";
import { hintsOnly } from "./hints";
import { Keypad } from "./Keypad";
import { Moves, Unseen } from "./Moves";
import { OPTION_FIELDS, Options } from "./Options";
import { BoardText, Paste, pasting, takeText } from "./Paste";
import { draft, premiumsOf, readSquares, writeSquares } from "./position";
import { turnOf } from "./Turn";
import { actionOf, cursor, stopTyping, tap } from "./typing";
import { canUndo, undo } from "./undo";

export { draft };

const solving = new Query("board");

/** Writes a board from a link, in whatever form it came, in the one form that the page can edit. */
function useRespelling(found: BoardFound | undefined): void {
  useLayoutEffect(() => {
    if (!found) return;
    const { board = "", premiums } = draft.fields;
    const read = { board: writeSquares(found.squares), premiums: premiums && found.premiums.join("/") };
    // A rack may have been in the board's text.
    if (read.board !== board) draft.respell({ ...read, letters: draft.fields.letters ?? found.letters });
    else if (read.premiums !== premiums) draft.respell(read);
  }, [found]);
}

/** Text of several rows is a board wherever it is pasted, apart from in a sheet. */
function usePastedBoard(): void {
  useEffect(() => {
    const take = (event: ClipboardEvent) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (document.querySelector("dialog") || !/([\n/].*){5}/s.test(text)) return;
      event.preventDefault();
      takeText(text);
    };
    addEventListener("paste", take);
    return () => [removeEventListener("paste", take), stopTyping()];
  }, []);
}

export function View() {
  useLocalLanguage(draft);
  usePastedBoard();
  const { fields, request } = draft;
  const bind = binder(draft);
  const [sheet, setSheet] = useState<"games">();
  const answer = useAnswer(solving, draft.isBlank() ? null : request);
  const shown = answer.response;
  const found = answer.stale ? undefined : shown;
  useRespelling(found);

  const [choice, choose] = useState<{ of?: BoardFound; at?: number }>({});
  const chosen = choice.of === shown ? choice.at : shown?.exchange ? undefined : 0;
  const premiums = premiumsOf(fields);
  const squares = premiums && readSquares(fields.board, premiums.length);
  const extras = extraTiles(fields);
  const turn = squares && !cursor.value ? turnOf(squares, answer, chosen) : undefined;

  function onKeyDown(event: KeyboardEvent) {
    const act =
      squares && !(event.ctrlKey || event.metaKey || event.altKey) && actionOf(event.key, squares, extras);
    if (!act) return;
    event.preventDefault();
    act();
  }

  const leaveBoard = (act: () => void) => () => [stopTyping(), act()];
  const inputs = (
    <>
      <div onFocusIn={stopTyping}>
        <TileInput {...bind("letters")} rack={shown?.rack ?? []} />
      </div>
      <div class="table-top stack">
        {squares ? (
          <Grid
            {...{ squares, premiums, onKeyDown }}
            values={shown?.values}
            cursor={cursor.value}
            offered={turn?.offered}
            marks={{
              hinted: turn?.hinted ?? [],
              unknown: cursor.value ? [] : (found?.unknown.flatMap((run) => run.squares) ?? []),
            }}
            onTap={tap}
          />
        ) : (
          <BoardText {...bind("board")} />
        )}
        {answer.problem ? undefined : turn?.strip}
        {squares && cursor.value && <Keypad {...{ squares, extras }} />}
        <MainAlert except={[]} />
      </div>
      <div class="row actions">
        <button type="button" onClick={leaveBoard(() => (pasting.value = true))}>
          Paste
        </button>
        <button type="button" onClick={leaveBoard(() => setSheet("games"))}>
          Games
        </button>
      </div>
      {sheet === "games" && <Games onClose={() => setSheet(undefined)} />}
      {pasting.value && <Paste />}
    </>
  );
  return (
    <Layout
      actions={[importing]}
      {...{ draft, answer, inputs }}
      tools={
        canUndo() ? (
          <UndoAndClear undo={leaveBoard(undo)} clear={leaveBoard(() => draft.clear())} />
        ) : undefined
      }
      settings={<Options {...{ squares, premiums }} />}
      settingFields={OPTION_FIELDS}
      chips={gameChips(draft)}
      start={{
        title: "The best move on the whole board",
        text: "For Scrabble, Words With Friends, Crossplay and Wordfeud.",
      }}
    >
      {shown?.notes.map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
      {shown && !hintsOnly.value && (
        <Moves found={shown} chosen={chosen} onChoose={(at) => [stopTyping(), choose({ of: shown, at })]} />
      )}
      {shown && <Unseen {...shown} />}
      <p class="note">From {shown?.word_list}.</p>
    </Layout>
  );
}
