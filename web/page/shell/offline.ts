/** The page's side of the service worker: saying when it works offline, and taking a new release. */

import { notify } from "../state/notices";
import { Store } from "../state/store";

export const offlineReady = new Store(false);

const takeOver = (worker: ServiceWorker | null) => worker?.postMessage("take over");

/** Takes a release that was waiting for this reload, and leaves one that another tab has replaced. */
export async function followReleases(): Promise<void> {
  try {
    const workers = navigator.serviceWorker;
    const ours = (worker: ServiceWorker | null) => worker?.scriptURL === new URL("sw.js", location.href).href;
    let controlled = ours(workers.controller);
    workers.addEventListener("controllerchange", () => {
      if (controlled) location.reload();
      controlled = ours(workers.controller);
    });
    if (controlled) takeOver((await workers.getRegistration())?.waiting ?? null);
  } catch {
    // No service workers here: a plain LAN address, or blocked storage. The page works online.
  }
}

export async function goOffline(): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.register("sw.js");
    const first = !registration.active;
    const look = () => {
      const { installing, waiting, active } = registration;
      for (const worker of [installing, waiting, active]) worker?.addEventListener("statechange", look);
      if (waiting && active) {
        const action = { label: "Reload", run: () => takeOver(registration.waiting) };
        notify("A new version is ready.", { action, lasting: true });
      }
      if (active?.state === "activated" && !offlineReady.value) confirmWhole(active, first);
    };
    const update = () => registration.update().catch(() => {});
    registration.addEventListener("updatefound", look);
    look();
    if (!first) update();
    // An installed app can stay open for weeks, and a first download can be cut off.
    document.addEventListener("visibilitychange", () => !document.hidden && update());
    addEventListener("online", () => !offlineReady.value && goOffline(), { once: true });
  } catch {
    // As above.
  }
}

function confirmWhole(worker: ServiceWorker, announce: boolean): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: whole }) => {
    if (!whole || offlineReady.value) return;
    offlineReady.set(true);
    document.documentElement.dataset.offline = "ready";
    if (announce) notify("Ready to work offline.");
  };
  worker.postMessage("are you whole?", [port2]);
}
