/** The Quartiles tab. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { QuartilesFound } from "../../generated/requests";
import { Query, useAnswer } from "../solver/query";
import { MainAlert } from "../widgets/Alert";
import { AS_TYPED, FileButton, Switch } from "../widgets/controls";
import { ExtraDownload } from "../widgets/ExtraDownload";
import { Layout, revealAnswer } from "../widgets/Layout";
import { counted } from "../widgets/output";
import { useDroppedFile } from "../widgets/pickedFile";
import { importing, WordListPicker, wordListChip } from "../widgets/WordListPicker";
import { gridTiles, joinTiles, quartilesOf, TILES } from "./board";
import { doubt, doubtsAbout } from "./doubts";
import { draft, editTiles } from "./draft";
import { Grid, type Marking } from "./Grid";
import { Hints, hintedTiles } from "./Hints";
import { MY_WORDS_FIELDS, MyWords, myWords, tidying } from "./MyWords";
import { CHECK_PICKED, PasteProblem, pasteFromClipboard, pasteText, pasting } from "./Paste";
import { hintsOnly, type Progress, progressOn } from "./progress";
import { reading, readPicture } from "./screenshot";
import { Words } from "./Words";

export { draft };

const solving = new Query("quartiles");
const NO_TILES: string[] = Array(TILES).fill("");

function summaryOf({ message, words, total, bonus }: QuartilesFound, hints: boolean): string {
  if (hints || !words.length) return message;
  return `${message} ${counted(words.length, "word")}, ${total} points${bonus ? ` with the ${bonus} bonus` : ""}.`;
}

/** `hinted` is given when only hints may show. */
function markingsOf(
  tiles: string[],
  doubtful: number[],
  solved?: QuartilesFound,
  hinted?: Progress,
): Marking[] {
  const markings = tiles.map(
    (tile, at): Marking => ({
      doubtful: doubtful.includes(at),
      starts: hinted && tile ? solved?.starts[at] : undefined,
    }),
  );
  for (const [place, quartile] of (solved ? quartilesOf(solved) : []).entries()) {
    for (const at of hinted ? hintedTiles(quartile, hinted) : quartile.tiles) markings[at].quartile = place;
  }
  return markings;
}

function Repairs({ solved: { repairs, tiles } }: { solved: QuartilesFound }) {
  if (!repairs.length) return null;
  return (
    <div class="row">
      {repairs.map(({ tile, to }) => (
        <button
          key={tile + to}
          type="button"
          class="repair"
          onClick={() => editTiles(tiles.map((old, at) => (at === tile ? to : old)))}
        >
          Change {tiles[tile]} to <b>{to}</b>
        </button>
      ))}
    </div>
  );
}

export function View() {
  const text = draft.fields.tiles ?? "";
  const inGrid = gridTiles(draft.request);
  const tiles = inGrid ?? NO_TILES;
  const hints = hintsOnly.value;
  const progress = progressOn(tiles);
  const request = { ...draft.request, tiles: inGrid ?? text, ...myWords.value, found: progress.ticked };
  const answer = useAnswer(solving, inGrid && !inGrid.some(Boolean) ? null : request);
  const shown = answer.response;
  /** The response, if it is about these tiles. One that only a tick or a refused word has outdated still is. */
  const solved = !answer.stale || shown?.tiles.join() === tiles.join() ? shown : undefined;
  /** The text is being mended, and stays in its box until Solve. */
  const [mending, setMending] = useState(false);
  useDroppedFile(readPicture);

  // Text from a link goes into the grid once Python has read it.
  useLayoutEffect(() => {
    if (inGrid || !solved || mending) return;
    draft.respell({ tiles: joinTiles(solved.tiles) });
    if (solved.preview) doubt({ tiles: solved.tiles, doubtful: [], message: CHECK_PICKED });
  }, [solved, mending]);

  const doubts = doubtsAbout(tiles, !!solved?.bonus);
  const markings = markingsOf(tiles, doubts.doubtful, solved, hints ? progress : undefined);

  function solve() {
    setMending(false);
    if (answer.state === "idle")
      reading.refuse("The board is empty. Type its tiles, or use Screenshot.", "tiles");
    revealAnswer();
  }

  const inputs = (
    <>
      <Grid tiles={tiles} markings={markings} onEdit={editTiles} onText={pasteText} onDone={solve} />
      {(!inGrid || mending) && (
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
      <MainAlert except={["pasted"]} />
      <PasteProblem />
      {reading.answer.state === "working" && <p class="note">Reading the picture…</p>}
      {doubts.message && <p class="note">{doubts.message}</p>}
    </>
  );
  const settings = (
    <>
      <Switch label="Hints only" on={hints} onChange={(on) => hintsOnly.set(on)} />
      <MyWords />
      <WordListPicker draft={draft} />
      <ExtraDownload name="numpy" />
    </>
  );
  const start = {
    title: "Every word in today's Quartiles",
    text: "Pick a screenshot of the game, or type its 20 tiles.",
    way: <FileButton large label="Screenshot" name="screenshot" accept="image/*" onFile={readPicture} />,
    others: (
      <button type="button" class="quiet" onClick={pasteFromClipboard}>
        Paste
      </button>
    ),
    describe: ({ tiles = "" }) => tiles.replaceAll(",", " "),
  };
  return (
    <Layout
      actions={[reading, pasting, tidying, importing]}
      {...{ draft, answer, inputs, start, settings }}
      settingFields={[...MY_WORDS_FIELDS, "word_list"]}
      chips={[hints && { text: "Hints only", remove: () => hintsOnly.set(false) }, wordListChip(draft)]}
      summary={shown && summaryOf(shown, hints)}
    >
      {shown && <Repairs solved={shown} />}
      {shown &&
        (hints ? (
          <Hints solved={shown} progress={progress} />
        ) : (
          <Words solved={shown} ticked={progress.ticked} />
        ))}
    </Layout>
  );
}
