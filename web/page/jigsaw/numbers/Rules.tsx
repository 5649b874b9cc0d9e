/** The rules that were worked out, and the way to change them. */

import type { Field, Fields } from "../../state/link";
import { binder, Choice, Fold, Switch, TextField } from "../../widgets/controls";
import type { Assembly, Rules } from "../assembly";
import { draft } from "../puzzle";
import { noteTyping } from "./editing";

export const RULE_FIELDS: Field<"jigsaw">[] = ["match", "rotate", "frame", "size", "seconds"];

const TIME_LIMITS: [string, string][] = [
  ["10", "10 seconds"],
  ["60", "1 minute"],
  ["300", "5 minutes"],
];

/** Counting has to go through every solution, so it gets longer. */
export const usualSeconds = (fields: Fields<"jigsaw">) => TIME_LIMITS[fields.count === "true" ? 1 : 0][0];

/** The next time limit up, if there is one. */
export function longerSeconds(fields: Fields<"jigsaw">): string {
  const seconds = fields.seconds ?? usualSeconds(fields);
  return TIME_LIMITS.find(([limit]) => Number(limit) > Number(seconds))?.[0] ?? seconds;
}

const WORDING = {
  match: { tabs: "tabs fit blanks", colors: "equal colours meet" },
  rotate: { true: "pieces turn", false: "pieces do not turn" },
  frame: { true: "0 is a straight edge", false: "no frame" },
};

function worded(rule: string, rules: Rules): string {
  if (rule === "size") return rules.size ? `${rules.size[0]} across and ${rules.size[1]} down` : "";
  const wordings: Record<string, Record<string, string>> = WORDING;
  return wordings[rule][String(rules[rule as keyof Rules])];
}

export function Assumed({ assembly: { assumed, rules } }: { assembly: Assembly }) {
  const said = assumed.map((rule) => worded(rule, rules)).filter(Boolean);
  return said.length ? <p class="note">Assumed: {said.join("; ")}. Change that under Rules.</p> : null;
}

export function RuleChoices() {
  const { fields, request } = draft;
  const bind = binder(draft);
  const edit = (change: Fields<"jigsaw">) => draft.edit({ ...change, solution: "" });
  const choice = (rule: keyof typeof WORDING, label: string) => (
    <Choice
      label={label}
      {...bind(rule)}
      onInput={(value) => edit({ [rule]: value })}
      options={[["", "work it out"], ...Object.entries(WORDING[rule])]}
    />
  );
  const set = [...RULE_FIELDS, "count" as const].filter((name) => fields[name]);
  return (
    <Fold
      title="Rules"
      note={set.length ? `set: ${set.join(", ")}` : "worked out from the pieces"}
      fields={RULE_FIELDS}
    >
      <div class="columns">
        {choice("match", "Sides")}
        {choice("rotate", "Turning")}
        {choice("frame", "Frame")}
        <TextField
          label="Across × down"
          name="size"
          placeholder="4x3"
          value={Array.isArray(request.size) ? request.size.join("x") : fields.size}
          onInput={(size) => [edit({ size }), noteTyping()]}
        />
        <Choice label="Search for up to" {...bind("seconds", usualSeconds(fields))} options={TIME_LIMITS} />
        <Switch
          label="Count solutions"
          name="count"
          on={fields.count === "true"}
          onChange={(on) => draft.edit({ count: on ? "true" : "" })}
        />
      </div>
    </Fold>
  );
}
