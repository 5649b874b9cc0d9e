/** The rules that were worked out, and the way to change them. */

import type { Field, Fields } from "../../state/link";
import { binder, Choice, Switch, TextField } from "../../widgets/controls";
import { type Chips, openSettings } from "../../widgets/Settings";
import type { Assembly, Rules } from "../assembly";
import { draft } from "../puzzle";
import { noteTyping } from "./editing";
import { hintsOnly } from "./hints";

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
  match: { tabs: "Tabs fit blanks", colors: "Same meets same" },
  rotate: { true: "Pieces may turn", false: "Pieces do not turn" },
  frame: { true: "0 is a straight edge", false: "No straight edges" },
};
type Rule = keyof typeof WORDING;

function worded(rule: string, value: unknown): string {
  if (rule === "size") return String(value ?? "").replace(/[x,]/, " × ");
  const wordings: Record<string, Record<string, string>> = WORDING;
  return wordings[rule][String(value)] ?? String(value);
}

const setRule = (change: Fields<"jigsaw">) => draft.edit({ ...change, solution: "" });

/** For a verdict that a wrong assumption could explain. */
export function Assumed({ assembly: { assumed, rules } }: { assembly: Assembly }) {
  const said = assumed.map((rule) => worded(rule, rules[rule as keyof Rules])).filter(Boolean);
  if (!said.length) return null;
  return (
    <div class="row spread under-board">
      <p class="note">Assumed: {said.join(", ").toLowerCase()}.</p>
      <button type="button" onClick={openSettings}>
        Change
      </button>
    </div>
  );
}

export function ruleChips(): Chips {
  const { fields, request } = draft;
  const limit =
    TIME_LIMITS.find(([seconds]) => seconds === fields.seconds)?.[1] ?? `${fields.seconds} seconds`;
  return [
    hintsOnly.value && { text: "Hints only", remove: () => hintsOnly.set(false) },
    ...(["match", "rotate", "frame", "size"] as const).map(
      (rule) => fields[rule] && { text: worded(rule, request[rule]), remove: () => setRule({ [rule]: "" }) },
    ),
    fields.count === "true" && { text: "Count solutions", remove: () => setRule({ count: "" }) },
    fields.seconds && { text: `Up to ${limit}`, remove: () => draft.edit({ seconds: "" }) },
  ];
}

/** `found` is what the solver worked out, which is shown for each rule that is left to it. */
export function RuleChoices({ found }: { found?: Rules }) {
  const { fields, request } = draft;
  const bind = binder(draft);
  const automatic = (rule: Rule | "size") =>
    found?.[rule] != null && !fields[rule]
      ? `Automatic: ${worded(rule, found[rule]).toLowerCase()}`
      : "Automatic";
  const choice = (rule: Rule, label: string) => (
    <Choice
      label={label}
      {...bind(rule)}
      onInput={(value) => setRule({ [rule]: value })}
      options={[["", automatic(rule)], ...Object.entries(WORDING[rule])]}
    />
  );
  return (
    <>
      <div class="columns">
        <Switch label="Hints only" on={hintsOnly.value} onChange={(on) => hintsOnly.set(on)} />
        <Switch
          label="Count solutions"
          name="count"
          on={fields.count === "true"}
          onChange={(on) => draft.edit({ count: on ? "true" : "" })}
        />
      </div>
      {choice("match", "Sides")}
      {choice("rotate", "Turning")}
      {choice("frame", "Border")}
      <div class="columns">
        <TextField
          label="Across × down"
          name="size"
          placeholder={automatic("size")}
          value={Array.isArray(request.size) ? request.size.join("x") : fields.size}
          onInput={(size) => [setRule({ size }), noteTyping()]}
        />
        <Choice label="Search for up to" {...bind("seconds", usualSeconds(fields))} options={TIME_LIMITS} />
      </div>
    </>
  );
}
