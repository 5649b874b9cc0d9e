/** The Jumble tab. */

import { useState } from "preact/hooks";
import { JUMBLE_SPELLING, type JumbleClue, type JumbleCracked } from "../../generated/requests";
import { Query, useAnswer } from "../solver/query";
import { isNumber, isText, listOf, objectOf, optional } from "../state/checks";
import { Draft } from "../state/draft";
import { type Fields, toRequest } from "../state/link";
import { MainAlert } from "../widgets/Alert";
import { binder, Switch, TextField } from "../widgets/controls";
import { Layout, revealAnswer } from "../widgets/Layout";
import { Searching } from "../widgets/Searching";
import { importing, WordListPicker, wordListChip } from "../widgets/WordListPicker";
import { ClueRow } from "./Clue";
import { hintsOnly } from "./hints";
import { PhraseHints } from "./PhraseHints";
import { Phrases } from "./Phrases";
import { Readings } from "./Readings";

/** The scrambles in a weekday paper, and in a Sunday one. */
const [USUAL_CLUES, SUNDAY_CLUES] = [4, 6];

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

function describe(fields: Fields): string {
  const { clues, letters } = toRequest<"jumble">(fields, JUMBLE_SPELLING);
  const scrambles = clues && areClues(clues) ? clues.map(({ scramble }) => scramble).join(" ") : "";
  return (scrambles.trim() || letters || "No words yet").toUpperCase();
}

function summaryOf({ message, bad_field, phrases }: JumbleCracked): string {
  return bad_field ? "" : message || (phrases.length ? "The likeliest answer:" : "");
}

/** What is known of the final answer. Enter puts a phone's keyboard away. */
function AnswerFields() {
  const bind = binder(draft);
  const { lengths } = draft.request;
  return (
    <fieldset
      class="answer-fields"
      aria-label="The answer"
      onKeyDown={({ key }) => key === "Enter" && revealAnswer()}
    >
      <TextField
        label="Answer's lengths"
        placeholder="4 5"
        {...bind("lengths")}
        value={Array.isArray(lengths) ? lengths.join(" ") : draft.fields.lengths}
      />
      <TextField label="Printed words" placeholder="4 of 5" {...bind("answer")} />
      <TextField label="Words you know" placeholder="optional" {...bind("known")} />
    </fieldset>
  );
}

export function View() {
  const { fields, request } = draft;
  const asked = fields.clues || fields.letters ? { ...request, lenient: true } : null;
  const answer = useAnswer(solving, asked);
  const [fewestRows, setFewestRows] = useState(USUAL_CLUES);
  /** The person has chosen to give the circled letters, and not the scrambled words. */
  const [byLetters, setByLetters] = useState(false);
  /** The clue whose word is being chosen. */
  const [choosing, choose] = useState<number>();
  const cracked = answer.response;
  const problem = cracked?.bad_field ? { error: cracked.message, field: cracked.bad_field } : answer.problem;

  const hasLetters = !!fields.letters || (byLetters && !fields.clues);
  const hasClues = !!fields.clues || !hasLetters;
  const clues = request.clues && areClues(request.clues) ? request.clues : [];
  const rows = Array.from(
    { length: Math.max(clues.length, fewestRows) },
    (_, at): JumbleClue => ({
      ...clues[at],
      scramble: clues[at]?.scramble ?? "",
      circles: clues[at]?.circles ?? [],
    }),
  );

  function change(at: number, clue: JumbleClue) {
    // A row that is emptied stays, as the person is still in it.
    setFewestRows(rows.length);
    setByLetters(false);
    saveClues(rows.map((old, other) => (other === at ? clue : old)));
  }

  const inputs = (
    <>
      {hasClues && (
        <div class="clues">
          {rows.map((clue, at) => (
            <ClueRow
              key={at}
              place={at}
              clue={clue}
              solved={cracked?.clues[at]}
              onChange={(changed) => change(at, changed)}
              onChoose={() => choose(at)}
            />
          ))}
        </div>
      )}
      {hasLetters && (
        <TextField
          label="The circled letters"
          name="letters"
          value={fields.letters}
          onInput={(letters) => [setByLetters(true), draft.edit({ letters })]}
        />
      )}
      <AnswerFields />
      <div class="row spread under-fields">
        <Switch label="Hints only" on={hintsOnly.value} onChange={(on) => hintsOnly.set(on)} />
        {hasClues && rows.length < SUNDAY_CLUES && (
          <button type="button" class="quiet more" onClick={() => setFewestRows(SUNDAY_CLUES)}>
            Six words
          </button>
        )}
      </div>
      <MainAlert except={["letters", "lengths", "answer", "known"]} />
      {choosing !== undefined && rows[choosing] && (
        <Readings
          place={choosing}
          clue={rows[choosing]}
          words={cracked?.clues[choosing]?.words ?? []}
          onChoose={(word) => [change(choosing, { ...rows[choosing], word }), choose(undefined)]}
          onClose={() => choose(undefined)}
        />
      )}
    </>
  );
  const start = {
    title: "Today's Jumble, punchline and all",
    text: hasLetters
      ? "Type the letters in any order, then the lengths of the answer's words."
      : "Type each scrambled word, tap the boxes that the paper circles, then give the answer's lengths.",
    others: (
      <button type="button" class="quiet" onClick={() => setByLetters(!byLetters)}>
        {byLetters ? "I have scrambled words" : "I have the circled letters"}
      </button>
    ),
    describe,
  };
  return (
    <Layout
      actions={[importing]}
      {...{ draft, inputs, start }}
      settings={<WordListPicker draft={draft} />}
      settingFields={["word_list"]}
      chips={[wordListChip(draft)]}
      answer={{ ...answer, problem }}
      summary={cracked && summaryOf(cracked)}
    >
      <Searching answer={answer} onStop={() => solving.stop()} onResume={() => solving.resume()} />
      {cracked && !hintsOnly.value && <Phrases cracked={cracked} />}
      {cracked?.phrases[0] && hintsOnly.value && (
        <PhraseHints phrase={cracked.phrases[0]} printed={cracked.printed[0]} />
      )}
    </Layout>
  );
}
