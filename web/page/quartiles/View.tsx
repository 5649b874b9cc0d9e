/** The Quartiles tab. */

import { useLayoutEffect, useState } from "preact/hooks";
import { QUARTILES_SPELLING, type QuartilesFound } from "../../generated/requests";
import { Query, useAnswer } from "../solver/query";
import { Draft } from "../state/draft";
import { MainAlert } from "../widgets/Alert";
import { AS_TYPED, FileButton, Fold, SolveRow, Switch } from "../widgets/controls";
import { Layout, revealAnswer } from "../widgets/Layout";
import { counted } from "../widgets/output";
import { useDroppedFile } from "../widgets/pickedFile";
import { attachPicture, readClipboard } from "../widgets/picture";
import { importing, WordListPicker } from "../widgets/WordListPicker";
import { gridTiles, joinTiles, quartilesOf, TILES } from "./board";
import { Grid, type Marking } from "./Grid";
import { Hints, hintedTiles } from "./Hints";
import { MY_WORDS_FIELDS, MyWords, myWords, tidying } from "./MyWords";
import { hintsOnly, useProgress } from "./progress";
import { Words } from "./Words";

export const draft = new Draft("quartiles", {
  spelling: { tiles: QUARTILES_SPELLING.tiles, word_list: QUARTILES_SPELLING.word_list },
  example: { tiles: "azz,th,ss,tru,ref,fu,ra,nih,cro,mat,wo,sh,re,rds,tic,il,lly,zz,is,ment" },
});

const solving = new Query("quartiles");
const pasting = new Query("quartiles");
const reading = new Query("screenshot");
const NO_TILES: string[] = Array(TILES).fill("");

function startOn(tiles: string): undefined {
  draft.start({ tiles });
  revealAnswer();
}

/** A few tiles go in from the place given. Anything else is a new board. */
async function pasteText(text: string, at?: number): Promise<number | undefined> {
  const read = at === undefined ? undefined : await pasting.ask({ tiles: text });
  const run = read?.tiles.slice(0, read.tiles.map(Boolean).lastIndexOf(true) + 1);
  if (at === undefined || !run || run.length === TILES || at + run.length > TILES) return startOn(text);
  const tiles = gridTiles(draft.request) ?? NO_TILES;
  draft.edit({ tiles: joinTiles(tiles.map((tile, place) => run[place - at] ?? tile)) });
  return at + run.length;
}

async function readPicture(file: Blob): Promise<void> {
  const picture = await attachPicture(file, reading, "screenshot");
  const seen = picture && (await reading.ask({ picture: picture.name }, { files: [picture] }));
  if (seen) startOn(joinTiles(seen.tiles));
}

async function pasteFromClipboard(): Promise<void> {
  const found = await readClipboard().catch(() => "");
  if (found instanceof Blob) return readPicture(found);
  if (found.trim()) return startOn(found);
  const error =
    "The clipboard is empty, or the browser kept it closed. Paste into a tile, or use Screenshot.";
  reading.refuse(error, "screenshot");
}

function summaryOf({ message, words, total, bonus }: QuartilesFound, hints: boolean): string {
  if (hints || !words.length) return message;
  return `${message} ${counted(words.length, "word")}, ${total} points${bonus ? ` with the ${bonus} bonus` : ""}.`;
}

export function View() {
  const text = draft.fields.tiles ?? "";
  const split = gridTiles(draft.request);
  const tiles = split ?? NO_TILES;
  const hints = hintsOnly.value;
  const request = { ...draft.request, tiles: split ?? text, ...myWords.value };
  const answer = useAnswer(solving, split && !split.some(Boolean) ? null : request);
  const picture = reading.answer;
  const solved = answer.stale ? undefined : answer.response;
  const [progress] = useProgress(solved?.tiles ?? []);
  const [guessed, setGuessed] = useState("");
  /** The pasted text is being mended, and stays in its box until Solve. */
  const [mending, setMending] = useState(false);
  useDroppedFile(readPicture);

  useLayoutEffect(() => {
    if (split || !solved || mending) return;
    const read = joinTiles(solved.tiles);
    draft.respell({ tiles: read });
    setGuessed(solved.preview ? read : "");
  }, [solved, mending]);

  const read = picture.state === "done" ? picture.response : undefined;
  const fromPicture = read && tiles.filter((tile, at) => tile === read.tiles[at]).length > tiles.length / 2;
  const markings = tiles.map(
    (tile, at): Marking => ({
      doubtful: fromPicture && read.doubtful.includes(at) && read.tiles[at] === tile,
      starts: hints && tile ? solved?.starts[at] : undefined,
    }),
  );
  for (const [place, quartile] of (solved ? quartilesOf(solved) : []).entries()) {
    for (const at of hints ? hintedTiles(quartile, progress) : quartile.tiles) markings[at].quartile = place;
  }
  const edit = (edited: string[]) => draft.edit({ tiles: joinTiles(edited) });

  function solve() {
    setMending(false);
    if (answer.state === "idle")
      reading.refuse("The board is empty. Type its tiles, or use Screenshot.", "tiles");
    revealAnswer();
  }

  const inputs = (
    <>
      <Grid tiles={tiles} markings={markings} onEdit={edit} onText={pasteText} onDone={solve} />
      {(!split || mending) && (
        <label class="field">
          Pasted text
          <textarea
            {...AS_TYPED}
            name="tiles"
            rows={4}
            value={text}
            onInput={(event) => [setMending(true), draft.edit({ tiles: event.currentTarget.value })]}
          />
        </label>
      )}
      <MainAlert except={[...MY_WORDS_FIELDS, "word_list"]} />
      {picture.state === "working" && <p class="note">Reading the picture…</p>}
      {markings.some(({ doubtful }) => doubtful) && <p class="note">{read?.message}</p>}
      {guessed && guessed === text && (
        <p class="note">These tiles were picked out of the pasted text. Check them against the game.</p>
      )}
      <SolveRow draft={draft} onSolve={solve} />
      <div class="row actions">
        <FileButton label="Screenshot" name="screenshot" accept="image/*" onFile={readPicture} />
        <button type="button" onClick={pasteFromClipboard}>
          Paste
        </button>
        <Switch label="Hints only" on={hints} onChange={(on) => hintsOnly.set(on)} />
      </div>
    </>
  );
  const options = (
    <>
      <MyWords />
      <Fold title="Word list" note={request.word_list} fields={["word_list"]}>
        <WordListPicker draft={draft} />
      </Fold>
    </>
  );
  const shown = answer.response;
  return (
    <Layout
      actions={[reading, pasting, tidying, importing]}
      {...{ draft, answer, inputs, options }}
      summary={shown && summaryOf(shown, hints)}
      help="Type the 20 tiles, or pick a screenshot of the game. Space moves to the next tile."
    >
      {shown && shown.repairs.length > 0 && (
        <div class="row">
          {shown.repairs.map(({ tile, to }) => (
            <button
              key={tile + to}
              type="button"
              class="repair"
              onClick={() => edit(tiles.map((old, at) => (at === tile ? to : old)))}
            >
              Change {shown.tiles[tile]} to <b>{to}</b>
            </button>
          ))}
        </div>
      )}
      {shown && (hints ? <Hints solved={shown} /> : <Words solved={shown} />)}
    </Layout>
  );
}
