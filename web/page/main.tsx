/** Starts the page. */

import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./shell/App";
import { guardAgainstDoubleTaps } from "./shell/doubleTap";
import { keepFocus } from "./shell/focus";
import { currentDraft, startNavigation, tabs } from "./shell/navigation";
import { goOffline } from "./shell/offline";
import { status, wake } from "./solver/python";
import { applyTheme, embedded, reportHeight, whenSeen, whenTouched } from "./state/host";
import { isEmpty } from "./state/link";

async function start(): Promise<void> {
  applyTheme();
  const arrived = startNavigation();
  if (!embedded) {
    wake();
    goOffline();
  }
  // The other tabs load once Python has, so that they open at once, even if the connection or the release goes.
  effect(() => void (status.value.phase === "ready" && tabs.map((tab) => tab.load())));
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
