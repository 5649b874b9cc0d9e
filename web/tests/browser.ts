/** As much of a browser as the page's state needs: one device, and any number of tabs on it. */

import { beforeEach, vi } from "vitest";

const PREFIX = "pysolvers /app/ ";

class FakeStorage extends Map<string, string> {
  full = false;
  getItem = (key: string) => this.get(key) ?? null;
  removeItem = (key: string) => this.delete(key);
  setItem(key: string, text: string) {
    if (this.full) throw new Error("QuotaExceededError");
    this.set(key, text);
  }
  put = (name: string, value: unknown, version = 1) =>
    this.set(PREFIX + name, JSON.stringify({ version, value }));
  record = (name: string) => JSON.parse(this.get(PREFIX + name) ?? "null");
}

export const device = { storage: new FakeStorage(), files: new Map<string, unknown>(), writesHang: false };

vi.doMock("idb-keyval", () => ({
  createStore: () => "files",
  get: async (name: string) => device.files.get(name),
  set: async (name: string, value: unknown) =>
    device.writesHang ? new Promise(() => {}) : device.files.set(name, value),
  keys: async () => [...device.files.keys()],
  del: async (name: string) => device.files.delete(name),
}));

beforeEach(() => {
  device.storage = new FakeStorage();
  device.files = new Map();
  device.writesHang = false;
});

export const newSession = () => new FakeStorage();

/**
 * Opens a browser tab, in which modules are imported afresh. Give an earlier tab's `session` to reload it.
 * A tab is told of the others' writes only by `hear`, as one that a phone has frozen is not told at all.
 */
export function openTab({ session = newSession(), embedded = false } = {}) {
  const listeners: ((event: object) => void)[] = [];
  const window = { localStorage: device.storage, sessionStorage: session, parent: {} };
  if (!embedded) window.parent = window;
  const focus = () => {
    vi.stubGlobal("window", window);
    vi.stubGlobal("sessionStorage", session);
  };
  vi.resetModules();
  vi.stubGlobal("navigator", {});
  vi.stubGlobal("location", new URL("https://example.com/app/"));
  vi.stubGlobal("addEventListener", (_: string, listener: () => void) => listeners.push(listener));
  focus();
  const hear = () => {
    focus();
    for (const key of [...device.storage.keys()]) for (const listener of listeners) listener({ key });
  };
  return { session, focus, hear };
}
