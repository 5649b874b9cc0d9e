/** A dialog that rises from the foot of a phone's screen. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { closeOnBack } from "../state/history";
import { Notices } from "./Notices";

interface Props {
  title: string;
  onClose: () => void;
  /** Selects the field that takes the focus, in a sheet that is opened to type. */
  focus?: string;
  children: ComponentChildren;
}

export function Sheet({ title, onClose, focus, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    // An embed can be far taller than the screen, so there the sheet opens beside what was tapped.
    const top = Math.min(document.activeElement?.getBoundingClientRect().top ?? 0, innerHeight - 360);
    dialog.style.setProperty("--top", `${Math.max(8, top)}px`);
    dialog.showModal();
    if (focus) dialog.querySelector<HTMLElement>(focus)?.focus();
    dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
    const forget = closeOnBack(() => dialog.close());
    return () => [forget(), dialog.close()];
  }, []);
  return (
    <dialog ref={ref} class="sheet" aria-label={title} onClose={onClose}>
      <div class="stack">
        <div class="row spread">
          <h2>{title}</h2>
          <button type="button" class="quiet icon" aria-label="Close" onClick={() => ref.current?.close()}>
            ✕
          </button>
        </div>
        {children}
      </div>
      <Notices />
    </dialog>
  );
}
