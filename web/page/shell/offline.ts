/** The page's side of the service worker: saying when it works offline, and offering a new release. */

import { signal } from "@preact/signals";
import { notify } from "../state/notices";

/** Chromium can hold a new release back for minutes if the old one gets a request as it hands over. */
const QUIET_MS = 300;

const pageScript = (document.currentScript as HTMLScriptElement).src;

export const offlineReady = signal(false);

/** Call this once Python's downloads are over. Without service workers, the page simply stays online. */
export async function goOffline(): Promise<void> {
  const registration = await Promise.resolve()
    .then(() => navigator.serviceWorker.register("sw.js"))
    .catch(() => undefined);
  // A first download can be cut off.
  addEventListener("online", () => registration?.active || goOffline(), { once: true });
  if (!registration) return;

  const first = !registration.active;
  let ours = registration.active;
  let checked: Promise<void> | undefined;
  const look = async () => {
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting, active]) worker?.addEventListener("statechange", look);
    if (active?.state !== "activated") return;
    ours ??= active;
    checked ??= confirmWhole(active, first);
    if (active !== ours) {
      notify("A new version is ready.", {
        action: { label: "Reload", run: () => location.reload() },
        lasting: true,
      });
    }
    await checked;
    setTimeout(() => waiting?.postMessage("take over"), QUIET_MS);
  };
  registration.addEventListener("updatefound", look);
  look();

  // An installed app can stay open for weeks.
  const update = () => registration.update().catch(() => {});
  document.addEventListener("visibilitychange", () => document.hidden || update());
  if (!first) update();
}

async function confirmWhole(worker: ServiceWorker, announce: boolean): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ pageScript }, [port2]);
  const { data: whole } = await new Promise<MessageEvent>((resolve) => {
    port1.onmessage = resolve;
  });
  if (!whole) return;
  offlineReady.value = true;
  document.documentElement.dataset.offline = "ready";
  if (announce) notify("Ready to work offline.");
}
