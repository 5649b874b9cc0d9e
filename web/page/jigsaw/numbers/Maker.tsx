/** Makes a random puzzle. */

import { signal } from "@preact/signals";
import { MAKE_JIGSAW_SPELLING } from "../../../generated/requests";
import { Query } from "../../solver/query";
import { toRequest } from "../../state/link";
import { Alert, Problems } from "../../widgets/Alert";
import { Switch, TextField } from "../../widgets/controls";
import { Sheet } from "../../widgets/Sheet";
import { draft } from "../puzzle";

export const making = new Query("make_jigsaw");

/** Kept over a change of tab. */
const choices = signal({ columns: "6", rows: "4", shapes: "", lost: "", rotate: "" });

export function Maker({ onClose }: { onClose: () => void }) {
  const form = choices.value;
  const { problem } = making.answer;

  function choose(change: Partial<typeof form>) {
    choices.value = { ...form, ...change };
    making.supersede();
  }

  const bind = (name: keyof typeof form) => ({
    name,
    numeric: true,
    value: form[name],
    onInput: (value: string) => choose({ [name]: value }),
  });

  async function onSubmit(event: Event) {
    event.preventDefault();
    const { columns, rows, ...rest } = form;
    const request = toRequest<"make_jigsaw">({ size: `${columns}x${rows}`, ...rest }, MAKE_JIGSAW_SPELLING);
    const made = await making.ask(request);
    if (!made) return;
    onClose();
    draft.visit({ pieces: made.pieces });
  }

  return (
    <Problems.Provider value={[]}>
      <Sheet title="Random puzzle" onClose={onClose}>
        <form class="columns" onSubmit={onSubmit}>
          <TextField label="Across" {...bind("columns")} />
          <TextField label="Down" {...bind("rows")} />
          <TextField label="Tab shapes" placeholder="all unique" {...bind("shapes")} />
          <TextField label="Pieces lost" placeholder="0" {...bind("lost")} />
          <Switch
            label="Turn pieces"
            on={!!form.rotate}
            onChange={(on) => choose({ rotate: on ? "true" : "" })}
          />
          <button type="submit" class="primary">
            Make
          </button>
          <Alert problem={problem} />
        </form>
      </Sheet>
    </Problems.Provider>
  );
}
