/** A word's definition, and whatever its puzzle has to add. */

import type { ComponentChildren } from "preact";
import { Query, useAnswer } from "../solver/query";
import { Alert } from "./Alert";
import { Sheet } from "./Sheet";

const defining = new Query("define");

function Definition({ word }: { word: string }) {
  const { response, stale, problem } = useAnswer(defining, { word });
  if (problem) return <Alert problem={problem} />;
  if (!response || stale) return <p class="note">Looking it up…</p>;
  return (
    <>
      {response.message && <p class="note">{response.message}</p>}
      {response.entries.map(({ base, part, senses }) => (
        <div key={base + part} class="entry">
          <h3>
            {base !== word && `${base} `}
            <i>{part}</i>
          </h3>
          <ol>
            {senses.map((sense) => (
              <li key={sense}>{sense}</li>
            ))}
          </ol>
        </div>
      ))}
    </>
  );
}

interface Props {
  word: string;
  onClose: () => void;
  children?: ComponentChildren;
}

export function WordSheet({ word, onClose, children }: Props) {
  return (
    <Sheet title={word} onClose={onClose}>
      {children}
      <div class="stack" aria-live="polite">
        <Definition word={word} />
      </div>
    </Sheet>
  );
}
