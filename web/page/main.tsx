/** Starts the page. */

import { render } from "preact";
import { PUZZLES } from "./puzzles";
import { App } from "./shell/App";
import { guardAgainstDoubleTaps } from "./shell/doubleTap";
import { keepFocus } from "./shell/focus";
import { current, startNavigation } from "./shell/navigation";
import { goOffline } from "./shell/offline";
import { wake } from "./solver/python";
import { restoreWithFormat1 } from "./state/format1";
import { applyTheme, embedded, reportHeight, whenWanted } from "./state/host";
import { isEmpty } from "./state/link";

async function start(): Promise<void> {
  applyTheme();
  if (!embedded) {
    wake();
    goOffline();
  }
  const restored = embedded ? [] : await Promise.all(PUZZLES.map(({ draft }) => restoreWithFormat1(draft)));
  startNavigation(PUZZLES.filter((_, at) => restored[at]));
  // The worker starts only when this thread is free, so let it in before the first layout.
  await new Promise((resolve) => setTimeout(resolve));
  const root = document.getElementById("app") as HTMLElement;
  root.textContent = "";
  render(<App />, root);
  guardAgainstDoubleTaps();
  keepFocus(root);
  if (embedded) {
    reportHeight();
    whenWanted(!isEmpty(current.value.draft.fields), wake);
  }
}

start();
