/** The frame around the puzzles: tabs, notices and the footer. */

import { useEffect } from "preact/hooks";
import type { Puzzle } from "../puzzle";
import { FAILURES } from "../solver/failures";
import { embedded, home } from "../state/host";
import { Alert } from "../widgets/Alert";
import { Icon } from "../widgets/Icon";
import { Notices } from "../widgets/Notices";
import { current, show, tabs } from "./navigation";
import { offlineNote } from "./offline";

function Tabs() {
  const puzzle = current.value;
  const onKeyDown = (event: KeyboardEvent) => {
    const at = tabs.indexOf(puzzle);
    const to = { ArrowLeft: at + tabs.length - 1, ArrowRight: at + 1, Home: 0, End: tabs.length - 1 }[
      event.key
    ];
    if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    show(tabs[to % tabs.length]);
    document.getElementById(`tab-${current.value.kind}`)?.focus();
  };
  return (
    <div class="tabs" role="tablist" aria-label="Puzzle" onKeyDown={onKeyDown}>
      {tabs.map((tab) => (
        <button
          key={tab.kind}
          id={`tab-${tab.kind}`}
          type="button"
          role="tab"
          aria-selected={tab === puzzle}
          tabIndex={tab === puzzle ? 0 : -1}
          onClick={() => show(tab)}
        >
          <Icon path={tab.icon} />
          {tab.title}
        </button>
      ))}
    </div>
  );
}

function Page({ puzzle }: { puzzle: Puzzle }) {
  const View = puzzle.loaded.value?.View;
  const retry = puzzle.retry.value;
  if (View) return <View />;
  return (
    <main data-state={retry ? "error" : "working"}>
      <Alert problem={retry && { error: FAILURES.download.text, field: "", retry }} />
    </main>
  );
}

export function App() {
  const puzzle = current.value;
  useEffect(() => {
    document.title = `${puzzle.title} · pysolvers`;
  }, [puzzle]);
  return (
    <>
      <header>
        <h1>{tabs.length > 1 ? "pysolvers" : `${puzzle.title} solver`}</h1>
        {tabs.length > 1 && <Tabs />}
      </header>
      <Page puzzle={puzzle} />
      <footer>
        <span>{offlineNote.value}Nothing leaves your device.</span>
        {embedded ? (
          <a href={home} target="_blank" rel="noopener">
            pysolvers
          </a>
        ) : (
          <a href="credits.html">Credits</a>
        )}
      </footer>
      <Notices />
    </>
  );
}
