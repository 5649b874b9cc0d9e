/** One word up close: is it a word, what hooks onto it, and what does it leave? */

import { useState } from "preact/hooks";
import type { Requests } from "../../generated/requests";
import { Query, useAnswer } from "../solver/query";
import { Problems } from "../widgets/Alert";
import { TextField } from "../widgets/controls";
import { Sheet } from "../widgets/Sheet";
import { WordSheet } from "../widgets/WordSheet";

const tapped = new Query("check");
const typed = new Query("check");

function Tiles({ label, letters }: { label: string; letters: string[] }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{letters.length ? letters.map((letter, at) => <kbd key={at}>{letter}</kbd>) : "none"}</dd>
    </div>
  );
}

interface Props {
  word: string;
  request: Requests["rack"];
  onClose: () => void;
}

export function PlaySheet({ word, request, onClose }: Props) {
  const { letters, through, pattern, word_list, game, language } = request;
  const { response, stale } = useAnswer(tapped, {
    word,
    letters,
    through,
    pattern,
    word_list,
    game,
    language,
  });
  // There are definitions only in English.
  const Frame = !language || /^en/i.test(language) ? WordSheet : Sheet;
  return (
    <Frame word={word} title={word} onClose={onClose}>
      {response && !stale && (
        <dl class="facts">
          <Tiles label="Front hooks" letters={response.front} />
          <Tiles label="Back hooks" letters={response.back} />
          {response.leave !== null && <Tiles label="Leaves" letters={response.kept} />}
        </dl>
      )}
    </Frame>
  );
}

export function CheckSheet({
  word_list,
  game,
  language,
  onClose,
}: Requests["rack"] & { onClose: () => void }) {
  const rules = { word_list, game, language };
  const [word, setWord] = useState("");
  const [opened, setOpened] = useState(false);
  const { response, stale, problem } = useAnswer(typed, word.trim() ? { word, ...rules } : null);
  const verdict = stale ? undefined : response;
  return (
    <Sheet title="Is this a word?" onClose={onClose} focus="input">
      <Problems.Provider value={problem ? [{ ...problem, field: "word" }] : []}>
        <TextField label="Word to check" name="word" value={word} onInput={setWord} />
      </Problems.Provider>
      <div class="row verdict" aria-live="polite">
        {verdict && <p>{`${verdict.valid ? "✓" : "✕"} ${verdict.message}`}</p>}
        {verdict?.valid && (
          <button type="button" onClick={() => setOpened(true)}>
            Meaning and hooks
          </button>
        )}
      </div>
      {opened && verdict && (
        <PlaySheet word={verdict.word} request={rules} onClose={() => setOpened(false)} />
      )}
    </Sheet>
  );
}
