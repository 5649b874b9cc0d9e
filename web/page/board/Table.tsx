/** What lies on the table: the rack, the board, and under it the move, the keys or a question. */

import type { BoardFound } from "../../generated/requests";
import type { Answer } from "../solver/query";
import { Alert, useOtherProblem } from "../widgets/Alert";
import { binder } from "../widgets/controls";
import { extraTiles } from "../widgets/GameSettings";
import { later } from "../widgets/later";
import { TileInput } from "../widgets/TileInput";
import { BoardText } from "./BoardText";
import { Grid } from "./Grid";
import { Keypad } from "./Keypad";
import { checksOf, isAt, onBoard } from "./pictured";
import { draft, premiumsOf, rackOf, squaresOf } from "./position";
import { reading } from "./screenshot";
import { turnOf } from "./Turn";
import { actionOf, cursor, stopTyping, tap } from "./typing";

const Checks = later(async () => (await import("./Checks")).Checks);
const Choices = later(async () => (await import("./Checks")).Choices);

const RACK_TILES = 7;

interface Props {
  answer: Answer<BoardFound>;
  /** A move's place in the list, or none for the exchange. */
  chosen?: number;
  /** There is no game yet, so a phone shows the ways in where the board will be. */
  empty: boolean;
}

export function Table({ answer, chosen, empty }: Props) {
  const { fields } = draft;
  const { response: shown, stale } = answer;
  const bind = binder(draft);
  const [premiums, squares, extras, at] = [
    premiumsOf(fields),
    squaresOf(fields),
    extraTiles(fields),
    cursor.value,
  ];
  const turn = squares && !at ? turnOf(squares, answer, chosen) : undefined;
  const checks = checksOf();
  const checkHere = at && !at.typed.length && checks.find((check) => isAt(check, [at.row, at.column]));
  const asked = at ? [] : checks.slice(0, 1);
  const problem = useOtherProblem([]);

  /** After their word comes the rack, if it is short of tiles. */
  function finishTyping() {
    const needsTiles = at?.typed.length && rackOf(fields).length < RACK_TILES && shown?.bag !== 0;
    stopTyping();
    const rack = needsTiles && document.querySelector<HTMLInputElement>("[name=letters]");
    if (!rack) return;
    rack.focus();
    rack.setSelectionRange(rack.value.length, rack.value.length);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (!squares || event.ctrlKey || event.metaKey || event.altKey) return;
    const act = event.key === "Enter" && at ? finishTyping : actionOf(event.key, squares, extras);
    if (!act) return;
    event.preventDefault();
    act();
  }

  const has = (some: typeof checks, place: number) => some.some((check) => isAt(check, [place]));
  const rackMarks = rackOf(fields).map((_, place) =>
    has(asked, place) ? "doubted asked" : has(checks, place) ? "doubted" : "",
  );
  return (
    <>
      <div onFocusIn={stopTyping}>
        <TileInput {...bind("letters")} rack={shown?.rack ?? []} marks={rackMarks} />
      </div>
      <div class={empty ? "table-top stack unused" : "table-top stack"}>
        {squares && premiums ? (
          <Grid
            {...{ squares, premiums, onKeyDown }}
            values={shown?.values}
            cursor={at}
            offered={turn?.offered}
            marks={{
              hinted: turn?.hinted ?? [],
              unknown: at || stale ? [] : (shown?.unknown.flatMap((run) => run.squares) ?? []),
              doubted: onBoard(checks),
              asked: onBoard(asked),
            }}
            onTap={tap}
          />
        ) : (
          <BoardText {...bind("board")} />
        )}
        {problem ? undefined : turn?.strip}
      </div>
      <Alert problem={problem}>
        {!empty && problem === reading.answer.problem && (
          <button type="button" onClick={() => reading.supersede()}>
            Close
          </button>
        )}
      </Alert>
      {squares && at && (
        <Keypad {...{ squares, extras }} onDone={finishTyping}>
          {checkHere && <Choices check={checkHere} />}
        </Keypad>
      )}
      {!at && checks.length > 0 && <Checks checks={checks} />}
    </>
  );
}
