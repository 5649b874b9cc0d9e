/** The page's side of the service worker: saying when it works offline, and offering a new release. */

import { computed, effect, signal } from "@preact/signals";
import type { OfflineCopy } from "../../protocol";
import { status } from "../solver/python";
import { notify } from "../state/notices";

/** A failed download is tried again this soon, then twice as late each time, to spare a host that is down. */
const FIRST_RETRY_MS = 2000;

const copy = signal<OfflineCopy>("incomplete");

/** For the foot of the page. */
export const offlineNote = computed(() =>
  copy.value === "whole"
    ? "✓ Works offline. "
    : copy.value === "no room"
      ? "Too little storage to work offline. "
      : "",
);

export async function goOffline(): Promise<void> {
  // Python's downloads go first. If they fail, carry on: a new release may be the cure.
  await new Promise<void>((over) => effect(() => void (status.value.phase === "loading" || over())));
  let [retryMs, timer, checking] = [FIRST_RETRY_MS, 0, Promise.resolve()];
  const checkSoon = () => {
    checking = checking.then(async () => {
      clearTimeout(timer);
      if (await check().catch(() => false)) return;
      timer = setTimeout(checkSoon, retryMs);
      retryMs *= 2;
    });
  };
  try {
    navigator.serviceWorker.addEventListener("controllerchange", async () => {
      await checking;
      // The change is most often one that the last check brought about, and has dealt with.
      if (navigator.serviceWorker.controller !== lastAsked) checkSoon();
    });
  } catch {
    // Without service workers, as on a plain LAN address, the page simply stays online.
    return;
  }
  addEventListener("online", checkSoon);
  // An installed app can stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || checkSoon());
  checkSoon();
}

/** Looks for a new release, and has the offline copy completed. Gives false if a download failed. */
async function check(): Promise<boolean> {
  const registration = await navigator.serviceWorker.register("sw.js");
  if (!registration.installing) await registration.update().catch(() => {});
  const arrived = await takesOver(registration.installing ?? registration.waiting);
  if (!registration.active) return false;

  const answer = await ask(registration.active);
  if (answer !== "another release") copy.value = answer;
  // If a release failed to arrive, the one that answered may be older than this page.
  else if (arrived) offerReload();
  if (answer === "whole") document.documentElement.dataset.offline = "ready";
  return arrived && answer !== "incomplete";
}

let offered = false;

function offerReload(): void {
  if (offered) return;
  offered = true;
  notify("A new version is ready.", {
    action: { label: "Reload", run: () => location.reload() },
    lasting: true,
  });
}

async function takesOver(worker: ServiceWorker | null): Promise<boolean> {
  while (worker && worker.state !== "activated") {
    if (worker.state === "redundant") return false;
    // If the page was reloaded just as a release was taking over, Chrome leaves it waiting until it asks again.
    if (worker.state === "installed") worker.postMessage("take over");
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  return true;
}

let lastAsked: ServiceWorker | undefined;

function ask(worker: ServiceWorker): Promise<OfflineCopy> {
  lastAsked = worker;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ release: document.documentElement.dataset.release }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}
