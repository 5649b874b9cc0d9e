/** The rack's filters: in the settings, as chips and, for a search with no rack, on the screen. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { Draft } from "../state/draft";
import type { Field, Fields } from "../state/link";
import { binder, Choice, TextField } from "../widgets/controls";
import { EverydaySwitch, GameSettings } from "../widgets/GameSettings";
import { settingsOpen } from "../widgets/Settings";
import { WordListPicker } from "../widgets/WordListPicker";

const LABELS = {
  pattern: "Pattern",
  has: "Has letters",
  without: "Lacks letters",
  starts: "Starts with",
  ends: "Ends with",
  contains: "Contains",
  through: "Through",
  length: "Length",
} satisfies Partial<Record<Field<"rack">, string>>;

type Filter = keyof typeof LABELS;
type RackDraft = Draft<"rack">;

const EXAMPLES: Partial<Record<Filter, string>> = { pattern: "c..ss..rd", through: "ing" };
const LENGTHS = Array.from({ length: 14 }, (_, at): [string, string] => [`${at + 2}`, `${at + 2} letters`]);

/** Any of these is enough for a search with no rack. */
export const FILTERS = Object.keys(LABELS) as Filter[];
/** What a crossword or Wordle tells of a word. */
export const CLUES: Filter[] = ["pattern", "has", "without"];
export const GAME_FIELDS: Field<"rack">[] = ["game", "language", "word_list"];

/** Whether the clues are on the screen, and a way to put them there. They stay while they are emptied. */
export function useClues({ fields }: RackDraft): [boolean, () => void] {
  const [shown, setShown] = useState(false);
  const areTheSearch = !fields.letters && CLUES.some((name) => fields[name]) && !settingsOpen.value;
  const isRackAlone = !!fields.letters && !CLUES.some((name) => fields[name]);
  useLayoutEffect(() => {
    const typingClue = !!document.activeElement?.closest(".inputs .filters");
    if (areTheSearch || (isRackAlone && !typingClue)) setShown(areTheSearch);
  }, [areTheSearch, isRackAlone]);

  function show() {
    setShown(true);
    requestAnimationFrame(() => document.querySelector<HTMLElement>("[name=pattern]")?.focus());
  }

  return [shown, show];
}

function FilterFields({ draft, filters }: { draft: RackDraft; filters: Filter[] }) {
  const bind = binder(draft);
  return (
    <div class="columns filters">
      {filters.map((name) =>
        name === "length" ? (
          <Choice key={name} label="Length" {...bind(name)} options={[["", "Any"], ...LENGTHS]} />
        ) : (
          <TextField key={name} label={LABELS[name]} placeholder={EXAMPLES[name]} {...bind(name)} />
        ),
      )}
    </div>
  );
}

export const ClueFields = ({ draft }: { draft: RackDraft }) => <FilterFields draft={draft} filters={CLUES} />;

/** Those of these filters that are set, each in a few words. */
export const filtersSet = (fields: Fields, filters: Filter[]) =>
  filters
    .filter((name) => fields[name])
    .map((name) => ({ name, text: `${LABELS[name]} ${fields[name]?.toUpperCase()}` }));

export function RackSettings({ draft, filters }: { draft: RackDraft; filters: Filter[] }) {
  return (
    <>
      <FilterFields {...{ draft, filters }} />
      <p class="note">Pattern and Through are letters on the board, which add to your tiles.</p>
      <EverydaySwitch draft={draft} />
      <h3>Game and words</h3>
      <GameSettings draft={draft} />
      <WordListPicker draft={draft} />
    </>
  );
}
