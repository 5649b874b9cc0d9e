/** What an empty tab shows. It lies under the inputs, so that they stay put when the first key removes it. */

import type { ComponentChildren } from "preact";
import type { Draft } from "../state/draft";
import type { Fields } from "../state/link";

export interface StartProps {
  /** What the tab solves. */
  title: string;
  text: ComponentChildren;
  /** The best way in, unless that is the first field. */
  way?: ComponentChildren;
  /** Lesser ways in, as quiet buttons. They go beside Example. */
  others?: ComponentChildren;
  /** In place of showing the draft's example. */
  onExample?: () => void;
  /** A line that tells a saved puzzle from the others. Without it, none are listed. */
  describe?: (fields: Fields) => string;
}

function Recent({ draft, describe }: { draft: Draft; describe: (fields: Fields) => string }) {
  if (!draft.own.value.length) return null;
  return (
    <section class="recent">
      <h2>Recent</h2>
      <ul class="menu">
        {draft.own.value.map((entry) => (
          <li key={entry.id}>
            <button type="button" onClick={() => draft.open(entry)}>
              <span>{entry.fields ? describe(entry.fields) : "A large puzzle"}</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Start({
  draft,
  title,
  text,
  way,
  others,
  onExample,
  describe,
}: StartProps & { draft: Draft }) {
  return (
    <>
      <div class="start">
        <h2>{title}</h2>
        <div class="says">{text}</div>
        {way}
        <div class="others">
          {others}
          <button type="button" class="quiet" onClick={onExample ?? (() => draft.showExample())}>
            Example
          </button>
        </div>
      </div>
      {describe && <Recent {...{ draft, describe }} />}
    </>
  );
}
