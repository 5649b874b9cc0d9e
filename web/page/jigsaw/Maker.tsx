/** Makes a random puzzle. */

import { useState } from "preact/hooks";
import { Errand } from "../solver/lane";
import { tidy, toRequest } from "../state/link";
import { useStore } from "../state/store";
import { Alert, Problems } from "../widgets/Alert";
import { Fold, Switch, TextField } from "../widgets/controls";

export const making = new Errand<{ pieces: string }>();

export function Maker({ onMade }: { onMade: (pieces: string) => void }) {
  const [form, setForm] = useState({ columns: "6", rows: "4", shapes: "", lost: "" });
  const [rotate, setRotate] = useState(false);
  const { problem } = useStore(making);
  const bind = (name: keyof typeof form) => ({
    name,
    numeric: true,
    value: form[name],
    onInput: (value: string) => [setForm({ ...form, [name]: value }), making.cancel()],
  });

  function onSubmit(event: Event) {
    event.preventDefault();
    const { columns, rows, ...rest } = toRequest(tidy(form), {
      columns: "json",
      rows: "json",
      shapes: "json",
      lost: "json",
    });
    making.run({ puzzle: "make_jigsaw", size: [columns, rows], rotate, ...rest }, ({ pieces }) =>
      onMade(pieces),
    );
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
