/** Makes a random puzzle. */

import { useState } from "preact/hooks";
import { MAKE_JIGSAW_SPELLING } from "../../generated/requests";
import { Query } from "../solver/query";
import { toRequest } from "../state/link";
import { Alert, Problems } from "../widgets/Alert";
import { Fold, Switch, TextField } from "../widgets/controls";

export const making = new Query("make_jigsaw");

export function Maker({ onMade }: { onMade: (pieces: string) => void }) {
  const [form, setForm] = useState({ columns: "6", rows: "4", shapes: "", lost: "" });
  const [rotate, setRotate] = useState(false);
  const { problem } = making.answer;
  const bind = (name: keyof typeof form) => ({
    name,
    numeric: true,
    value: form[name],
    onInput: (value: string) => [setForm({ ...form, [name]: value }), making.supersede()],
  });

  async function onSubmit(event: Event) {
    event.preventDefault();
    const { columns, rows, shapes, lost } = form;
    const request = toRequest<"make_jigsaw">(
      { size: `${columns}x${rows}`, shapes, lost },
      MAKE_JIGSAW_SPELLING,
    );
    const made = await making.ask({ ...request, rotate });
    if (made) onMade(made.pieces);
  }

  return (
    <Problems.Provider value={[]}>
      <Fold title="Make a random puzzle">
        <form class="columns" onSubmit={onSubmit}>
          <TextField label="Across" {...bind("columns")} />
          <TextField label="Down" {...bind("rows")} />
          <TextField label="Tab shapes" placeholder="all unique" {...bind("shapes")} />
          <TextField label="Pieces lost" placeholder="0" {...bind("lost")} />
          <Switch label="Turn pieces" on={rotate} onChange={setRotate} />
          <button type="submit" class="primary">
            Make
          </button>
          <Alert problem={problem} />
        </form>
      </Fold>
    </Problems.Provider>
  );
}
