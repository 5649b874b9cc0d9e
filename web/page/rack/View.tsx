/** The rack tab. */

import { useState } from "preact/hooks";
import { RACK_SPELLING, type Requests } from "../../generated/requests";
import { Query, useAnswer } from "../solver/query";
import { Draft } from "../state/draft";
import type { Fields } from "../state/link";
import { revisionOf } from "../state/wordLists";
import { MainAlert } from "../widgets/Alert";
import { binder, Choice } from "../widgets/controls";
import { gameChips, useLocalLanguage } from "../widgets/GameSettings";
import { Layout, showTopOfAnswer } from "../widgets/Layout";
import { copy, counted } from "../widgets/output";
import { TileInput } from "../widgets/TileInput";
import { importing } from "../widgets/WordListPicker";
import { CheckSheet, PlaySheet } from "./Check";
import { CLUES, ClueFields, FILTERS, filtersSet, GAME_FIELDS, RackSettings, useClues } from "./Filters";
import { asLine, Legend, Words } from "./Words";

export const draft = new Draft("rack", {
  spelling: { ...RACK_SPELLING, offset: undefined, details: undefined },
  example: { letters: "aestnl?" },
  settings: ["game", "language", "sort", "everyday"],
});

/** A few screens of words, which draw within a frame or two. */
const PAGE = 60;
const SORTS: [string, string][] = [
  ["points", "By points"],
  ["common", "Commonest"],
  ["length", "By length"],
  ["alphabet", "A to Z"],
];

const solving = new Query("rack");
const copying = new Query("rack");

function describe(fields: Fields): string {
  const filters = filtersSet(fields, FILTERS).map(({ text }) => text);
  return [fields.letters?.toUpperCase(), ...filters].filter(Boolean).join(" · ");
}

export function View() {
  useLocalLanguage(draft);
  const { fields } = draft;
  const hasRack = !!fields.letters?.trim();
  const usualSort = hasRack ? "points" : "common";
  const request: Requests["rack"] = { sort: usualSort, details: true, ...draft.request };
  const wanted = hasRack || FILTERS.some((name) => fields[name]?.trim());
  const bind = binder(draft);
  const [opened, open] = useState<string>();
  const [checking, setChecking] = useState(false);
  const [cluesShown, showClues] = useClues(draft);
  const inSettings = FILTERS.filter((name) => !(cluesShown && CLUES.includes(name)));
  const [turned, turn] = useState({ asked: "", offset: 0 });
  const asked = JSON.stringify([request, revisionOf(request.word_list)]);
  const offset = turned.asked === asked ? turned.offset : 0;
  const answer = useAnswer(solving, wanted ? { limit: PAGE, offset, ...request } : null);
  const { total = 0, words = [], rack = [], word_list } = answer.response ?? {};

  async function copyAll() {
    const all = await copying.ask(request);
    if (all) copy(all.words.map(asLine).join("\n"), counted(all.words.length, "word"));
  }

  function turnTo(offset: number) {
    turn({ asked, offset });
    showTopOfAnswer();
  }

  const inputs = (
    <>
      <TileInput {...bind("letters")} rack={rack} />
      {cluesShown && <ClueFields draft={draft} />}
      <MainAlert except={["sort", ...CLUES]} />
      {checking && <CheckSheet {...draft.request} onClose={() => setChecking(false)} />}
    </>
  );
  const check = (
    <button type="button" class="quiet" onClick={() => setChecking(true)}>
      Check a word
    </button>
  );
  const start = {
    title: "Every word in your rack",
    text: "Type up to 15 tiles. A blank is ?, or tap Blank.",
    others: (
      <>
        {!cluesShown && (
          <button type="button" class="quiet" onClick={showClues}>
            Crossword or Wordle?
          </button>
        )}
        {check}
      </>
    ),
    describe,
  };
  return (
    <Layout
      actions={[importing, copying]}
      {...{ draft, answer, inputs, start }}
      settings={<RackSettings draft={draft} filters={inSettings} />}
      settingFields={[...inSettings, ...GAME_FIELDS]}
      chips={[
        ...gameChips(draft),
        ...filtersSet(fields, inSettings).map(({ name, text }) => ({
          text,
          remove: () => draft.edit({ [name]: "" }),
        })),
      ]}
      summary={
        total ? counted(total, "word") : `No words. Try ${hasRack ? "a blank, or " : ""}fewer filters.`
      }
    >
      <div class="row tools">
        {total > 0 && <Choice label="Sort" {...bind("sort", usualSort)} options={SORTS} />}
        {check}
      </div>
      {answer.response && (
        <Words
          found={answer.response}
          groupsFrom={request.sort === "length" ? offset : undefined}
          onTap={open}
        />
      )}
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
      <Legend words={words} />
      <p class="note">From {word_list}.</p>
      {total > 0 && (
        <div class="others">
          <button type="button" onClick={copyAll}>
            Copy
          </button>
        </div>
      )}
      {opened && <PlaySheet word={opened} request={request} onClose={() => open(undefined)} />}
    </Layout>
  );
}
