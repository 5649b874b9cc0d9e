/** The Quartiles tab. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { QuartilesFound } from "../../generated/requests";
import { useAnswer } from "../solver/query";
import { MainAlert } from "../widgets/Alert";
import { AS_TYPED, FileButton, Switch } from "../widgets/controls";
import { ExtraDownload } from "../widgets/ExtraDownload";
import { useHandedPicture } from "../widgets/HandOver";
import { Layout, revealAnswer } from "../widgets/Layout";
import { later } from "../widgets/later";
import { useDroppedFile } from "../widgets/pickedFile";
import { importing, WordListPicker, wordListChip } from "../widgets/WordListPicker";
import { gridTiles, joinTiles, quartilesOf, TILES } from "./board";
import { doubt, doubtsAbout } from "./doubts";
import { draft, editTiles, solving } from "./draft";
import { Grid, type Marking } from "./Grid";
import { Hints, hintedTiles } from "./Hints";
import { MY_WORDS_FIELDS, myWords, tidying } from "./myWords";
import { CHECK_PICKED, PasteProblem, pasteFromClipboard, pasteText, pasting } from "./Paste";
import { hintsOnly, type Progress, progressOn } from "./progress";
import { BestRepair, OtherRepairs } from "./Repairs";
import { reading, readingList, readPicture } from "./screenshot";
import { Words } from "./Words";

export { draft };

const ListSettings = later(async () => (await import("./ListSettings")).ListSettings);

const NO_TILES: string[] = Array(TILES).fill("");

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
  /** The text is being mended, and stays in its box until Done. */
  const [mending, setMending] = useState(false);
  useDroppedFile(readPicture);
  useHandedPicture("quartiles", readPicture);

  // Text from a link goes into the grid once Python has read it.
  useLayoutEffect(() => {
    if (inGrid || !solved || mending) return;
    draft.respell({ tiles: joinTiles(solved.tiles) });
    if (solved.preview) doubt({ tiles: solved.tiles, doubtful: [], message: CHECK_PICKED });
  }, [solved, mending]);

  const doubts = doubtsAbout(tiles, !!solved?.bonus);
  const markings = markingsOf(tiles, doubts.doubtful, solved, hints ? progress : undefined);

  const empty = answer.state === "idle";
  const isReading = reading.answer.state === "working";
  const hintsSwitch = <Switch label="Hints only" on={hints} onChange={(on) => hintsOnly.set(on)} />;
  const paste = (
    <button type="button" class="quiet" onClick={pasteFromClipboard}>
      Paste
    </button>
  );
  const screenshot = (
    <FileButton
      large={empty}
      label={isReading ? "Reading…" : "Screenshot"}
      name="screenshot"
      accept="image/*"
      onFile={readPicture}
    />
  );

  const inputs = (
    <>
      <Grid tiles={tiles} markings={markings} onEdit={editTiles} onText={pasteText} onDone={revealAnswer} />
      {!empty && (
        <div class="under-board">
          {hintsSwitch}
          {paste}
          {screenshot}
        </div>
      )}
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
      {mending && (
        <button type="button" class="primary" onClick={() => setMending(false)}>
          Done
        </button>
      )}
      <MainAlert except={["pasted"]} />
      <PasteProblem />
      {doubts.message && <p class="note">{doubts.message}</p>}
    </>
  );
  const settings = (
    <>
      <ListSettings />
      <WordListPicker draft={draft} />
      <ExtraDownload name="numpy" />
    </>
  );
  const start = {
    title: "Every word in today's Quartiles",
    text: "Type the tiles, or pick a screenshot: it ticks off your words too.",
    way: screenshot,
    others: [hintsSwitch, paste],
    describe: ({ tiles = "" }) => tiles.replaceAll(",", " "),
  };
  const otherRepairs = shown && <OtherRepairs solved={shown} hints={hints} />;
  return (
    <Layout
      actions={[reading, readingList, pasting, tidying, importing]}
      {...{ draft, answer, inputs, start, settings }}
      settingFields={[...MY_WORDS_FIELDS, "word_list"]}
      chips={[wordListChip(draft)]}
      summary={shown?.message}
    >
      {shown && <BestRepair solved={shown} hints={hints} />}
      {shown && hints && <Hints solved={shown} progress={progress} />}
      {shown && hints && otherRepairs}
      {shown && !hints && (
        <Words solved={shown} ticked={progress.ticked}>
          {otherRepairs}
        </Words>
      )}
    </Layout>
  );
}
