/** The notices, at the foot of the reader's screen. */

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { embedded, measureBelowScreen } from "../state/host";
import { dismiss, type Notice, notices, UNDO } from "../state/notices";

/** An embed is not told when its host scrolls, so it looks this often while it has a notice. */
const FOLLOW_MS = 150;

function useFootOfScreen(list: { current: HTMLElement | null }, wanted: boolean): void {
  useLayoutEffect(() => {
    if (!wanted) return;
    const follow = () =>
      measureBelowScreen((pixels) => list.current?.style.setProperty("--below-screen", `${pixels}px`));
    follow();
    const timer = setInterval(follow, FOLLOW_MS);
    return () => clearInterval(timer);
  }, [wanted]);
}

function Row({ notice }: { notice: Notice }) {
  const { text, action, lasting, waits } = notice;
  const button = useRef<HTMLButtonElement>(null);
  const cameFrom = useRef<HTMLElement | null>(null);
  const undoes = action?.label === UNDO;

  function close(run?: () => void) {
    cameFrom.current?.focus({ preventScroll: true });
    dismiss(notice);
    run?.();
  }

  // Undo is one Tab from wherever the person is, and the Tab after that takes them back.
  useLayoutEffect(() => {
    let offered = false;
    function onKeyDown(event: KeyboardEvent) {
      const typing = (event.target as Element).matches("textarea, input:not([type=checkbox], [type=file])");
      const tab = event.key === "Tab" && !event.shiftKey;
      if (typing || event.altKey) return;
      if (event.key === "z" && (event.ctrlKey || event.metaKey)) close(action?.run);
      else if (event.key === "Escape" && !document.querySelector("dialog[open]")) close();
      else if (event.key === "Tab" && event.target === button.current && cameFrom.current?.isConnected)
        cameFrom.current.focus();
      else if (tab && !offered) button.current?.focus();
      else return;
      offered = true;
      event.preventDefault();
    }
    if (undoes) addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [notice]);

  function onFocus({ relatedTarget }: FocusEvent) {
    const from = relatedTarget as HTMLElement | null;
    if (!from?.closest(".notices")) cameFrom.current = from;
  }

  return (
    <p>
      <span>{text}</span>
      {action && (
        <button
          ref={button}
          type="button"
          aria-keyshortcuts={undoes ? "Control+Z Meta+Z" : undefined}
          onFocus={onFocus}
          onClick={() => close(action.run)}
        >
          {action.label}
        </button>
      )}
      {(lasting || waits) && (
        <button type="button" aria-label="Dismiss" onFocus={onFocus} onClick={() => close()}>
          ✕
        </button>
      )}
    </p>
  );
}

/** Each place that can show the notices. An open sheet blocks all under it, so the newest place has them. */
const places = signal<object[]>([]);

export function Notices() {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    places.value = [...places.value, list];
    return () => {
      places.value = places.value.filter((place) => place !== list);
    };
  }, []);
  const shown = places.value.at(-1) === list ? notices.value : [];
  useFootOfScreen(list, embedded && shown.length > 0);
  return (
    <div ref={list} class="notices" aria-live="polite">
      {shown.map((notice) => (
        <Row key={notice.text} notice={notice} />
      ))}
    </div>
  );
}
