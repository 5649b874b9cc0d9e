/** Fetches data files and libraries when they are first needed, and tells the page how downloads are going. */

import type { Extra } from "../protocol";
import { type Asset, assets, download, isKept, progress } from "./downloads";
import { REPORT_MS, send } from "./messages";
import { DOWNLOADS, type Python, write } from "./python";
import { FIRST_FILES } from "./start";

/** A download is reported each time that another twentieth has arrived, or after REPORT_MS if it is slow. */
const DOWNLOAD_STEPS = 20;

const optional = { ...assets.data, ...assets.libraries };
const arrivedOf = new Map<Asset, number>();
const lastReports = new Map<string | undefined, { fraction: number; time: number }>();

function reportExtra({ extra, bytes }: Asset, state: Extra["state"], fraction = 0): void {
  if (extra) send({ type: "extra", extra: { name: extra, bytes, state, fraction } });
}

progress.listener = (asset, arrived) => {
  arrivedOf.set(asset, arrived);
  const extra = Object.values(optional).includes(asset) ? asset.extra : undefined;
  const sum = (size: (asset: Asset) => number) =>
    (extra ? [asset] : FIRST_FILES).reduce((all, one) => all + size(one), 0);
  const fraction = sum((one) => arrivedOf.get(one) ?? 0) / sum((one) => one.bytes);
  const [last, time] = [lastReports.get(extra), performance.now()];
  const step = (share: number) => Math.floor(share * DOWNLOAD_STEPS);
  if (last && step(fraction) === step(last.fraction) && time < last.time + REPORT_MS) return;
  lastReports.set(extra, { fraction, time });
  if (extra) reportExtra(asset, "loading", fraction);
  // This goes on after the start, to tell the page that a slow download is not a stall.
  else send({ type: "loading", fraction });
};

const installed = new Map([[assets.lexicon, Promise.resolve()]]);

/** Puts a data file or a library in place, once. After a failure it can be asked for again. */
export function install(name: string, starting: Promise<Python>): Promise<void> {
  const asset = optional[name];
  const put = async () => {
    reportExtra(asset, "loading");
    const bytes = await download(asset).catch((error) => {
      installed.delete(name);
      reportExtra(asset, "absent");
      throw error;
    });
    const python = await starting;
    write(python.FS, `${DOWNLOADS}/${name}`, bytes);
    try {
      if (name in assets.libraries) python.call(`install ${name}`);
    } catch (error) {
      throw new Error(`${name} did not load: ${error}`);
    }
    reportExtra(asset, "here", 1);
  };
  if (!installed.has(name)) installed.set(name, put());
  return installed.get(name) as Promise<void>;
}

export async function installExtra(extra: string, starting: Promise<Python>): Promise<void> {
  const name = Object.keys(optional).find((name) => optional[name].extra === extra);
  if (name) await install(name, starting);
}

/** Tells the page which extras there are, and which of them are on the device. */
export async function listExtras(): Promise<void> {
  for (const [name, asset] of Object.entries(optional)) {
    const kept = !!asset.extra && (await isKept(asset));
    if (!installed.has(name)) reportExtra(asset, kept ? "here" : "absent", Number(kept));
  }
}
