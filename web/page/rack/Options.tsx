/** The rack's filters, board letters, game and word list. */

import type { Draft } from "../state/draft";
import type { Field } from "../state/link";
import { binder, Choice, Fold, Switch, TextField } from "../widgets/controls";
import { GameSettings } from "../widgets/GameSettings";
import { WordListPicker } from "../widgets/WordListPicker";

/** Any of these is enough for a search with no rack. */
export const FILTERS: Field<"rack">[] = [
  "pattern",
  "has",
  "without",
  "starts",
  "ends",
  "contains",
  "length",
  "through",
];
const GAME_FIELDS: Field<"rack">[] = ["game", "language", "word_list"];
export const OPTION_FIELDS = [...FILTERS, ...GAME_FIELDS];

const LENGTHS = Array.from({ length: 14 }, (_, at): [string, string] => [`${at + 2}`, `${at + 2} letters`]);

export function Options({ draft }: { draft: Draft<"rack"> }) {
  const { fields } = draft;
  const bind = binder(draft);
  const set = FILTERS.filter((name) => fields[name]).map((name) => `${name} ${fields[name]}`);
  const note = [...set, fields.everyday && "everyday", draft.request.word_list].filter(Boolean).join(", ");
  return (
    <Fold title="Options" note={note} fields={OPTION_FIELDS}>
      <div class="columns filters">
        <TextField label="Pattern" placeholder="c..ss..rd" {...bind("pattern")} />
        <TextField label="Has letters" {...bind("has")} />
        <TextField label="Lacks letters" {...bind("without")} />
        <TextField label="Starts with" {...bind("starts")} />
        <TextField label="Ends with" {...bind("ends")} />
        <TextField label="Contains" {...bind("contains")} />
        <Choice label="Length" {...bind("length")} options={[["", "Any"], ...LENGTHS]} />
        <TextField label="Through" placeholder="ing" {...bind("through")} />
      </div>
      <p class="note">Pattern and Through are letters on the board, which add to your tiles.</p>
      <Switch
        label="Everyday words only"
        name="everyday"
        on={fields.everyday === "true"}
        onChange={(on) => draft.edit({ everyday: on ? "true" : "" })}
      />
      <Fold title="Game and word list" fields={GAME_FIELDS}>
        <GameSettings draft={draft} />
        <WordListPicker draft={draft} />
      </Fold>
    </Fold>
  );
}
