/** The row of photographs, and the way to add one. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { FileButton } from "../../../widgets/controls";
import { counted } from "../../../widgets/output";
import { pick } from "../album";
import type { Page } from "../pages";
import type { Sources } from "./screen";

interface Props extends Pick<Sources, "pages" | "screen" | "show"> {
  /** The one that is being looked at. */
  chosen?: Page;
}

export function Strip({ pages, screen, show, chosen }: Props) {
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    const button = list.current?.querySelector<HTMLElement>("[aria-pressed=true]");
    if (button) list.current?.scrollTo({ left: button.offsetLeft - button.offsetWidth });
  }, [chosen?.id]);
  return (
    <div class="photo-strip">
      <ul ref={list} aria-label="Photographs">
        {pages.map(({ id, letter, photograph, problems }) => {
          const needsLook = !photograph || problems.length > 0;
          const count = counted(photograph?.pieces.length ?? 0, "piece");
          return (
            <li key={id}>
              <button
                type="button"
                data-repeats
                class={needsLook ? "needs-look" : undefined}
                aria-pressed={id === chosen?.id}
                aria-label={`Photograph ${letter}, ${count}${needsLook ? ", needs a look" : ""}`}
                onClick={() => show({ name: "checking", photograph: id, piece: screen.piece })}
              >
                {letter} <small>{count}</small>
              </button>
            </li>
          );
        })}
      </ul>
      <FileButton
        multiple
        label="+ Photograph"
        name="pictures"
        accept="image/*"
        onFile={(_, all) => pick(all)}
      />
    </div>
  );
}
