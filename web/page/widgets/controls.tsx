/** The form controls that the puzzles share. */

import { fetchExtra } from "../solver/python";
import type { Draft } from "../state/draft";
import type { Field, Fields, Kind } from "../state/link";
import { FieldAlert, useInvalid } from "./Alert";

/** Stops a phone from correcting letters that are not words. */
export const AS_TYPED = { autocomplete: "off", autocapitalize: "none", spellcheck: false } as const;

/** Browsers disagree on the type of the `autocorrect` property, so it is set as an attribute. */
export const noAutocorrect = (input: HTMLElement | null) => input?.setAttribute("autocorrect", "off");

interface TextProps {
  label: string;
  name: string;
  value?: string;
  onInput: (value: string) => void;
  placeholder?: string;
  numeric?: boolean;
}

export function TextField({ label, name, value = "", onInput, placeholder, numeric }: TextProps) {
  return (
    <>
      <label class="field">
        {label}
        <input
          {...AS_TYPED}
          {...useInvalid(name)}
          ref={noAutocorrect}
          name={name}
          value={value}
          placeholder={placeholder}
          inputMode={numeric ? "numeric" : "text"}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      <FieldAlert field={name} />
    </>
  );
}

interface ChoiceProps {
  label: string;
  name: string;
  value?: string;
  /** Each option's value and text. */
  options: [string, string][];
  onInput: (value: string) => void;
}

export function Choice({ label, name, value = "", options, onInput }: ChoiceProps) {
  const all = options.some(([other]) => other === value) ? options : [...options, [value, value]];
  return (
    <>
      <label class="field">
        {label}
        <select
          {...useInvalid(name)}
          name={name}
          value={value}
          onChange={(event) => onInput(event.currentTarget.value)}
        >
          {all.map(([option, text]) => (
            <option key={option} value={option}>
              {text}
            </option>
          ))}
        </select>
      </label>
      <FieldAlert field={name} />
    </>
  );
}

/** The props that tie a control to one field of the draft. */
export function binder<K extends Kind>(draft: Draft<K>) {
  return (name: Field<K>, usual = "") => ({
    name,
    value: draft.fields[name] ?? usual,
    onInput: (value: string) => draft.edit({ [name]: value === usual ? "" : value } as Fields<K>),
  });
}

interface SwitchProps {
  label: string;
  name?: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, name, on, onChange }: SwitchProps) {
  return (
    <label class="switch">
      <input type="checkbox" name={name} checked={on} onChange={() => onChange(!on)} />
      {label}
    </label>
  );
}

interface FileProps {
  label: string;
  name: string;
  accept?: string;
  /** It is a tab's best way in. */
  large?: boolean;
  multiple?: boolean;
  onFile: (first: File, all: File[]) => void;
}

export function FileButton({ label, name, accept, large, multiple, onFile }: FileProps) {
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const files = [...(currentTarget.files ?? [])];
    if (files.length) onFile(files[0], files);
    currentTarget.value = "";
  };
  // A picture needs numpy, which can load while the person chooses.
  const onClick = () => accept?.startsWith("image/") && fetchExtra("numpy");
  return (
    <label class={large ? "button primary large" : "button"}>
      {label}
      <input class="unseen" type="file" {...{ name, accept, multiple, onClick, onChange }} />
    </label>
  );
}
