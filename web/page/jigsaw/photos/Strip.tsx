/** The row of photographs, and the way to add one. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { FileButton } from "../../widgets/controls";
import { counted } from "../../widgets/output";
import { pick } from "./album";
import type { Page } from "./pages";

interface Props {
  pages: Page[];
  /** The one that is being looked at. */
  chosen?: Page;
  onChoose: (page: Page) => void;
}

export function Strip({ pages, chosen, onChoose }: Props) {
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    const button = list.current?.querySelector<HTMLElement>("[aria-pressed=true]");
    if (button) list.current?.scrollTo({ left: button.offsetLeft - button.offsetWidth });
  }, [chosen?.id]);
  return (
    <div class="photo-strip">
      <ul ref={list} aria-label="Photographs">
        {pages.map((page) => {
          const { id, letter, photograph, problems } = page;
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
                onClick={() => onChoose(page)}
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
