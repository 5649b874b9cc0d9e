/** Which of an album's three screens is shown. */

import { useLayoutEffect, useState } from "preact/hooks";
import { album } from "./album";
import { newest } from "./reading";

export type Screen =
  /** `justRead` holds until the person chooses a screen. */
  { name: "checking"; id?: string; justRead?: boolean } | { name: "layout" } | { name: "steps" };

/**
 * An album opens on the steps if they are begun, and else on its layout. A new photograph is shown to be looked
 * over, and gives way to the layout if the puzzle is then `flawless`, since there is nothing to retake or add.
 */
export function useScreen(flawless: boolean): [Screen, (screen: Screen) => void] {
  const opening = (): Screen => ({ name: album.value.replies.length ? "steps" : "layout" });
  const [screen, show] = useState(opening);
  const [seen, setSeen] = useState({ pictures: album.value.pictures, newest: newest.value });
  const { pictures } = album.value;
  useLayoutEffect(() => {
    const isNew = newest.value !== seen.newest && pictures.includes(newest.value);
    if (isNew) show({ name: "checking", id: newest.value, justRead: true });
    else if (!pictures.some((id) => seen.pictures.includes(id))) show(opening());
    setSeen({ pictures, newest: newest.value });
  }, [pictures.join()]);
  useLayoutEffect(() => {
    if (flawless && screen.name === "checking" && screen.justRead) show({ name: "layout" });
  }, [flawless, screen]);
  return [screen, show];
}
