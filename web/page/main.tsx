/** Starts the page. */

import { effect } from "@preact/signals";
import { render } from "preact";
import { downloadAll } from "./scripts";
import { App } from "./shell/App";
import { guardAgainstDoubleTaps } from "./shell/doubleTap";
import { keepFocus } from "./shell/focus";
import { currentDraft, startNavigation, tabs } from "./shell/navigation";
import { goOffline } from "./shell/offline";
import { status, wake } from "./solver/python";
import { applyTheme, embedded, reportHeight, whenSeen, whenTouched } from "./state/host";
import { isEmpty } from "./state/link";

/** From Python's start. It lets the first answer be drawn, and is less than it takes to reach for another tab. */
const REST_AFTER_MS = 200;

/** So that each tab and part opens at once, even if the connection or the release goes. */
function loadTheRest(): void {
  for (const tab of tabs) tab.load();
  downloadAll();
}

async function start(): Promise<void> {
  applyTheme();
  const arrived = startNavigation();
  if (!embedded) {
    wake();
    goOffline();
  }
  effect(() => void (status.value.phase === "ready" && setTimeout(loadTheRest, REST_AFTER_MS)));
  // The worker starts only when this thread is free, so let it in before the first layout.
  await new Promise((resolve) => setTimeout(resolve));
  const root = document.getElementById("app") as HTMLElement;
  root.textContent = "";
  render(<App />, root);
  guardAgainstDoubleTaps();
  keepFocus(root);
  if (embedded) {
    reportHeight();
    whenTouched(wake);
    await arrived;
    if (!isEmpty(currentDraft()?.fields ?? {})) whenSeen(wake);
  }
}

start();
