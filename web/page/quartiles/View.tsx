/** The Quartiles tab. */

import { useLayoutEffect, useState } from "preact/hooks";
import { type Puzzle, useRequest, type ViewProps } from "../puzzle";
import { Errand, Lane, useAnswer, useErrand } from "../solver/lane";
import { Draft } from "../state/draft";
import { useStore } from "../state/store";
import { MainAlert } from "../widgets/Alert";
import { AS_TYPED, FileButton, Fold, SolveRow, Switch } from "../widgets/controls";
import { Layout, revealAnswer } from "../widgets/Layout";
import { counted } from "../widgets/output";
import { fits, useDroppedFile } from "../widgets/pickedFile";
import { importing, WordListPicker } from "../widgets/WordListPicker";
import { joinTiles, padTiles, quartilesOf, type Solved, splitTiles } from "./board";
import { Grid, type Marking } from "./Grid";
import { Hints, hintedTiles } from "./Hints";
import { MY_WORDS_FIELDS, MyWords, myWords, tidying } from "./MyWords";
import { pixelsOf, readClipboard } from "./picture";
import { hintsOnly, useProgress } from "./progress";
import { Words } from "./Words";

const lane = new Lane<Solved>();
const reading = new Errand<{ tiles: string[]; doubtful: number[]; message: string }>();
const draft = new Draft();

function pasteText(text: string): void {
  const tiles = splitTiles(text);
  draft.replace({ tiles: tiles ? joinTiles(tiles) : text });
  revealAnswer();
}

async function readPicture(file: Blob): Promise<void> {
  const field = "screenshot";
  if (!fits(file, reading, field)) return;
  reading.set({ state: "working" });
  const picture = await pixelsOf(file).catch(() => undefined);
  if (!picture)
    return reading.refuse({ error: "That file is not a picture. Use a PNG or JPEG screenshot.", field });
  reading.run({ puzzle: "screenshot", ...picture }, ({ tiles }) => pasteText(joinTiles(tiles)));
}

async function pasteFromClipboard(): Promise<void> {
  const found = await readClipboard().catch(() => "");
  if (found instanceof Blob) return readPicture(found);
  if (found.trim()) return pasteText(found);
  const error =
    "The clipboard is empty, or the browser kept it closed. Paste into a tile, or use Screenshot.";
  reading.refuse({ error, field: "screenshot" });
}

function summaryOf({ message, words, total, bonus }: Solved, hints: boolean): string {
  if (hints || !words.length) return message;
  return `${message} ${counted(words.length, "word")}, ${total} points${bonus ? ` with the ${bonus} bonus` : ""}.`;
}

function View(props: ViewProps) {
  const text = props.fields.tiles ?? "";
  const split = splitTiles(text);
  const tiles = padTiles(split ?? []);
  const hints = useStore(hintsOnly);
  const request = { ...useRequest(props), tiles: split ? tiles : text, ...useStore(myWords) };
  const answer = useAnswer(lane, text.replace(/[\s,]/g, "") ? request : null);
  const picture = useErrand(reading, text);
  const errands = [picture, useErrand(tidying, text), useErrand(importing, text)];
  const solved = answer.stale ? undefined : answer.response;
  const [progress] = useProgress(solved?.tiles ?? []);
  const [guessed, setGuessed] = useState("");
  /** The pasted text is being mended, and stays in its box until Solve. */
  const [mending, setMending] = useState(false);
  useDroppedFile(readPicture);

  useLayoutEffect(() => {
    if (split || !solved || mending) return;
    const read = joinTiles(solved.tiles);
    draft.patch({ fields: { ...props.fields, tiles: read } });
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
      reading.refuse({ error: "The board is empty. Type its tiles, or use Screenshot.", field: "tiles" });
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
      <SolveRow {...props} onSolve={solve} />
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
        <WordListPicker {...props} lane={lane} />
      </Fold>
    </>
  );
  const shown = answer.response;
  return (
    <Layout
      name="quartiles"
      {...{ answer, errands, inputs, options }}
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

export const quartiles: Puzzle = {
  name: "quartiles",
  title: "Quartiles",
  spelling: { tiles: "text", word_list: "text" },
  example: { tiles: "azz,th,ss,tru,ref,fu,ra,nih,cro,mat,wo,sh,re,rds,tic,il,lly,zz,is,ment" },
  draft,
  View,
};
