/** Offering, and following, the downloads that wait until they are wanted. */

import { useState } from "preact/hooks";
import { describeExtra, extras } from "../solver/extras";
import { fetchExtra } from "../solver/python";

/** Says that an extra is not on the device, if it is not, and offers to fetch it. */
export function ExtraDownload({ name }: { name: string }) {
  const [tried, setTried] = useState<string>();
  const extra = extras.value[name];
  if (extra?.state !== "absent") return null;
  const start = () => {
    setTried(name);
    fetchExtra(name);
  };
  return (
    <p class="loading">
      {tried === name
        ? "That did not download. Check your connection. "
        : `This device does not have ${describeExtra(name)} yet. `}
      <button type="button" onClick={start}>
        Download ({(extra.bytes / 1e6).toFixed(1)} MB)
      </button>
    </p>
  );
}

/** A bar for each extra that is on its way. */
export function ExtraProgress() {
  return (
    <>
      {Object.values(extras.value).map(
        (extra) =>
          extra?.state === "loading" && (
            <label class="loading" key={extra.name}>
              Loading {describeExtra(extra.name)}: {Math.floor(extra.fraction * 100)}%
              <progress value={extra.fraction} />
            </label>
          ),
      )}
    </>
  );
}
