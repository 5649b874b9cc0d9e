/** The rack tab. */

import { useState } from "preact/hooks";
import { RACK_SPELLING, type RackPlay } from "../../generated/requests";
import { Query, useAnswer } from "../solver/query";
import { Draft } from "../state/draft";
import { revisionOf } from "../state/wordLists";
import { MainAlert } from "../widgets/Alert";
import { binder, Choice, DraftButtons } from "../widgets/controls";
import { Layout } from "../widgets/Layout";
import { copy, counted } from "../widgets/output";
import { importing } from "../widgets/WordListPicker";
import { Check, PlaySheet } from "./Check";
import { OPTION_FIELDS, Options } from "./Options";
import { TileInput } from "./TileInput";

export const draft = new Draft("rack", {
  spelling: { ...RACK_SPELLING, offset: undefined },
  example: { letters: "aestnl?" },
  settings: ["game", "sort", "everyday"],
});

const PAGE = 60;
const SORTS: [string, string][] = [
  ["score", "Score"],
  ["length", "Length"],
  ["alphabet", "A to Z"],
];

const solving = new Query("rack");
const copying = new Query("rack");

function Chip({ word, score, blanks, bonus, onTap }: RackPlay & { onTap: (word: string) => void }) {
  const blank = blanks.map((at) => `, blank for ${word[at]}`).join("");
  const label = `${word} ${score}${bonus ? ` +${bonus} bingo` : ""}${blank}`;
  return (
    <li>
      <button type="button" data-word={word} aria-label={label} onClick={() => onTap(word)}>
        <b>
          {blanks.length
            ? [...word].map((letter, at) => (blanks.includes(at) ? <u key={at}>{letter}</u> : letter))
            : word}
        </b>{" "}
        <span class="points">{score}</span> {bonus > 0 && <span class="bingo">+{bonus}</span>}
      </button>
    </li>
  );
}

export function View() {
  const { fields, request } = draft;
  const bind = binder(draft);
  const [opened, open] = useState<string>();
  const [turned, turn] = useState({ asked: "", offset: 0 });
  const asked = JSON.stringify([request, revisionOf(request.word_list)]);
  const offset = turned.asked === asked ? turned.offset : 0;
  const answer = useAnswer(solving, fields.letters?.trim() ? { limit: PAGE, offset, ...request } : null);
  const { total = 0, words = [], word_list } = answer.response ?? {};

  async function copyAll() {
    const all = await copying.ask(request);
    if (all) copy(all.words.map(({ word, score }) => `${word}\t${score}`).join("\n"), "The list");
  }

  function turnTo(offset: number) {
    turn({ asked, offset });
    scrollTo({ top: 0 });
  }

  const inputs = (
    <>
      <TileInput {...bind("letters")} />
      <MainAlert except={[...OPTION_FIELDS, "sort"]} />
      <div class="row actions">
        <DraftButtons draft={draft} />
      </div>
      <div class="folds">
        <Options draft={draft} />
        <Check word_list={request.word_list} />
      </div>
    </>
  );
  return (
    <Layout
      actions={[importing, copying]}
      {...{ draft, answer, inputs }}
      summary={total ? counted(total, "word") : "No words. Try a blank, or fewer filters."}
      help="Type up to 15 tiles. A blank is ?, or tap Blank."
    >
      {total > 0 && (
        <div class="row tools">
          <Choice label="Sort" {...bind("sort", "score")} options={SORTS} />
          <button type="button" onClick={copyAll}>
            Copy
          </button>
        </div>
      )}
      <ul
        class="chips"
        style={{ "--letters": Math.max(0, ...words.map(({ word, bonus }) => word.length + (bonus && 3))) }}
      >
        {words.map((play, at) => (
          <Chip key={at} {...play} onTap={open} />
        ))}
      </ul>
      {total > PAGE && !fields.limit && (
        <nav class="row spread" aria-label="Pages">
          <button type="button" disabled={!offset} onClick={() => turnTo(offset - PAGE)}>
            Previous
          </button>
          <span class="note">
            Page {offset / PAGE + 1} of {Math.ceil(total / PAGE)}
          </span>
          <button type="button" disabled={offset + PAGE >= total} onClick={() => turnTo(offset + PAGE)}>
            Next
          </button>
        </nav>
      )}
      <p class="note">From {word_list}.</p>
      {opened && <PlaySheet word={opened} request={request} onClose={() => open(undefined)} />}
    </Layout>
  );
}
