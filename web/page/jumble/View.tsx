/** The Jumble tab. */

import { useState } from "preact/hooks";
import { JUMBLE_SPELLING, type JumbleClue, type JumbleCracked } from "../../generated/requests";
import { Query, useAnswer } from "../solver/query";
import { isNumber, isText, listOf, objectOf, optional } from "../state/checks";
import { Draft } from "../state/draft";
import type { Field } from "../state/link";
import { MainAlert } from "../widgets/Alert";
import { binder, TextField } from "../widgets/controls";
import { Layout, revealAnswer } from "../widgets/Layout";
import { counted } from "../widgets/output";
import { Searching } from "../widgets/Searching";
import { importing, WordListPicker, wordListChip } from "../widgets/WordListPicker";
import { WordSheet } from "../widgets/WordSheet";
import { ClueRow } from "./Clue";

/** The scrambles in a weekday paper, and in a Sunday one. */
const [USUAL_CLUES, SUNDAY_CLUES] = [4, 6];
const OPTION_FIELDS: Field<"jumble">[] = ["known", "answer", "letters", "word_list"];

const EXAMPLE: JumbleClue[] = [
  { scramble: "hcpre", circles: [0, 1, 3] },
  { scramble: "nifek", circles: [0, 2, 4] },
  { scramble: "cefiof", circles: [0, 1, 5] },
  { scramble: "ticarc", circles: [0, 2] },
];

export const draft = new Draft("jumble", {
  spelling: JUMBLE_SPELLING,
  example: { clues: JSON.stringify(EXAMPLE), lengths: "5 2 4" },
});

const solving = new Query("jumble");

/** A link may hold anything, and the rows can draw only this. */
const areClues = listOf(
  objectOf({ scramble: isText, circles: optional(listOf(isNumber)), word: optional(isText) }),
);

function saveClues(clues: JumbleClue[]): void {
  const kept = [...clues];
  while (kept.length && !kept[kept.length - 1].scramble && !kept[kept.length - 1].circles?.length) kept.pop();
  draft.edit({ clues: kept.length ? JSON.stringify(kept) : "" });
}

function summaryOf({ message, bad_field, phrases, clues }: JumbleCracked): string {
  if (bad_field) return "";
  if (message) return message;
  return phrases.length
    ? `${counted(phrases.length, "answer")}, likeliest first.`
    : clues.length
      ? "Unscrambled."
      : "";
}

export function View() {
  const { fields, request } = draft;
  const bind = binder(draft);
  const asked = fields.clues || fields.letters ? { ...request, lenient: true } : null;
  const answer = useAnswer(solving, asked);
  const [opened, open] = useState<string>();
  const [fewestRows, setFewestRows] = useState(USUAL_CLUES);
  const cracked = answer.response;
  const problem = cracked?.bad_field ? { error: cracked.message, field: cracked.bad_field } : answer.problem;

  const clues = request.clues && areClues(request.clues) ? request.clues : [];
  const rows = Array.from(
    { length: Math.max(clues.length, fewestRows) },
    (_, at): JumbleClue => ({
      ...clues[at],
      scramble: clues[at]?.scramble ?? "",
      circles: clues[at]?.circles ?? [],
    }),
  );
  const lengths = bind("lengths");
  const tappable = (word: string, at: number) => (
    <button key={at} type="button" data-word={word} onClick={() => open(word)}>
      {word}
    </button>
  );

  function change(at: number, clue: JumbleClue) {
    // A row that is emptied stays, as the person is still in it.
    setFewestRows(rows.length);
    saveClues(rows.map((old, other) => (other === at ? clue : old)));
  }

  function solve(event: Event) {
    event.preventDefault();
    revealAnswer();
  }

  const inputs = (
    <>
      <div class="clues">
        {rows.map((clue, at) => (
          <ClueRow
            key={at}
            place={at}
            clue={clue}
            solved={cracked?.clues[at]}
            onChange={(changed) => change(at, changed)}
          />
        ))}
      </div>
      <MainAlert except={["lengths"]} />
      <form class="row entry-row" onSubmit={solve}>
        <TextField
          label="Lengths of the answer's words"
          placeholder="4 5"
          {...lengths}
          value={Array.isArray(request.lengths) ? request.lengths.join(" ") : lengths.value}
        />
      </form>
      <div class="row actions">
        {rows.length < SUNDAY_CLUES && (
          <button type="button" onClick={() => setFewestRows(SUNDAY_CLUES)}>
            Six words
          </button>
        )}
      </div>
      {opened && <WordSheet word={opened} onClose={() => open(undefined)} />}
    </>
  );
  const settings = (
    <>
      <TextField label="Words you know are in the answer" {...bind("known")} />
      <TextField
        label="The answer with its printed words, in place of lengths"
        placeholder="5 of the 4"
        {...bind("answer")}
      />
      <TextField label="Loose letters, in place of the scrambled words" {...bind("letters")} />
      <WordListPicker draft={draft} />
    </>
  );
  return (
    <Layout
      actions={[importing]}
      {...{ draft, inputs, settings }}
      settingFields={OPTION_FIELDS}
      chips={[wordListChip(draft)]}
      answer={{ ...answer, problem }}
      summary={cracked && summaryOf(cracked)}
      start={{
        title: "Today's Jumble, punchline and all",
        text: "Type each scrambled word, tap the boxes that the paper circles, then give the answer's lengths.",
      }}
    >
      <Searching answer={answer} onStop={() => solving.stop()} onResume={() => solving.resume()} />
      {cracked?.remaining && (
        <p class="letters">
          <span class="note">{cracked.remaining === cracked.letters ? "Letters" : "Letters left"}</span>
          {[...cracked.remaining].map((letter, at) => (
            <kbd key={at}>{letter}</kbd>
          ))}
        </p>
      )}
      <ol class="phrases">
        {cracked?.printed.map((phrase, at) => (
          <li key={phrase} data-phrase={cracked.phrases[at]}>
            {phrase.split(" ").flatMap((word, place) => [tappable(word, place), " "])}
          </li>
        ))}
      </ol>
      {cracked?.clues.some(({ words }) => words.length) && (
        <>
          <h2>The scrambled words</h2>
          <div class="row">{cracked.clues.flatMap(({ words }) => words).map(tappable)}</div>
        </>
      )}
      {cracked && cracked.leftover_words.length > 0 && (
        <>
          <h2>Words in those letters</h2>
          <div class="row">{cracked.leftover_words.map(tappable)}</div>
        </>
      )}
    </Layout>
  );
}
