/** The rack's filters, board letters, game and word list. */

import type { Draft } from "../state/draft";
import type { Field } from "../state/link";
import { binder, Choice, Fold, Switch, TextField } from "../widgets/controls";
import { WordListPicker } from "../widgets/WordListPicker";

export const OPTION_FIELDS: Field<"rack">[] = [
  "starts",
  "ends",
  "contains",
  "length",
  "through",
  "pattern",
  "game",
  "word_list",
];

const LENGTHS = Array.from({ length: 14 }, (_, at): [string, string] => [`${at + 2}`, `${at + 2} letters`]);

export function Options({ draft }: { draft: Draft<"rack"> }) {
  const { fields } = draft;
  const bind = binder(draft);
  const set = OPTION_FIELDS.filter((name) => fields[name] && name !== "word_list").map(
    (name) => `${name} ${fields[name]}`,
  );
  const note = [...set, fields.everyday && "everyday", draft.request.word_list].filter(Boolean).join(", ");
  return (
    <Fold title="Options" note={note} fields={OPTION_FIELDS}>
      <div class="columns">
        <TextField label="Starts with" {...bind("starts")} />
        <TextField label="Ends with" {...bind("ends")} />
        <TextField label="Contains" {...bind("contains")} />
        <Choice label="Length" {...bind("length")} options={[["", "Any"], ...LENGTHS]} />
        <TextField label="Through" placeholder="ing" {...bind("through")} />
        <TextField label="Pattern" placeholder="...i." {...bind("pattern")} />
      </div>
      <p class="note">Through and Pattern are letters on the board, which add to your tiles.</p>
      <Switch
        label="Everyday words only"
        name="everyday"
        on={fields.everyday === "true"}
        onChange={(on) => draft.edit({ everyday: on ? "true" : "" })}
      />
      <Fold title="Game and word list" fields={["game", "word_list"]}>
        <Choice
          label="Game"
          {...bind("game", "scrabble")}
          options={[
            ["scrabble", "Scrabble"],
            ["wwf", "Words With Friends"],
          ]}
        />
        <WordListPicker draft={draft} />
      </Fold>
    </Fold>
  );
}
