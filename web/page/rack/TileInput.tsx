/** The rack: one ordinary input, with a tile drawn behind each letter. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { useInvalid } from "../widgets/Alert";
import { AS_TYPED, noAutocorrect } from "../widgets/controls";
import { revealAnswer } from "../widgets/Layout";

const FEWEST_DRAWN = 7;
const MOST_DRAWN = 15;

export function TileInput({ value, onInput }: { value: string; onInput: (value: string) => void }) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => noAutocorrect(input.current), []);
  const tiled = value.length <= MOST_DRAWN && /^[ -~]*$/.test(value);
  const slots = [...value.padEnd(FEWEST_DRAWN)];

  function addBlank() {
    onInput(`${value}?`);
    input.current?.focus();
  }

  return (
    <div class="row rack-row">
      <div class={tiled ? "tray tiled" : "tray"} style={{ "--slots": slots.length }}>
        {tiled && slots.map((letter, at) => <span key={at} class={letter === " " ? undefined : "filled"} />)}
        <input
          {...AS_TYPED}
          {...useInvalid("letters")}
          ref={input}
          name="letters"
          value={value}
          aria-label="Your tiles"
          enterKeyHint="search"
          onInput={(event) => onInput(event.currentTarget.value)}
          onKeyDown={({ key }) => key === "Enter" && revealAnswer()}
        />
      </div>
      <button type="button" onClick={addBlank}>
        Blank
      </button>
    </div>
  );
}
