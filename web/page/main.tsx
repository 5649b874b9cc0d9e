/** Starts the page. */

import { render } from "preact";
import { PUZZLES } from "./puzzles";
import { App } from "./shell/App";
import { current, startNavigation } from "./shell/navigation";
import { goOffline } from "./shell/offline";
import { status, wake } from "./solver/python";
import { applyTheme, embedded, reportHeight, whenWanted } from "./state/host";
import { keep } from "./state/keep";
import { isEmpty } from "./state/link";

async function start(): Promise<void> {
  applyTheme();
  if (!embedded) {
    wake();
    const unwatch = status.watch(({ phase }) => phase === "ready" && [unwatch(), goOffline()]);
  }
  const restored = embedded ? [] : await Promise.all(PUZZLES.map(({ name, draft }) => keep(name, draft)));
  startNavigation(PUZZLES.filter((_, at) => restored[at]));
  // The worker starts only when this thread is free, so let it in before the first layout.
  await new Promise((resolve) => setTimeout(resolve));
  const root = document.getElementById("app") as HTMLElement;
  root.textContent = "";
  render(<App />, root);
  if (embedded) {
    reportHeight();
    whenWanted(!isEmpty(current.value.draft.value.fields), wake);
  }
}

start();
