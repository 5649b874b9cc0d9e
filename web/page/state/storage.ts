/** Small records in web storage. It may be blocked, full or damaged, and none of those may stop a solve. */

import { type Signal, signal } from "@preact/signals";
import { type Check, objectOf, parseJson } from "./checks";
import { embedded } from "./host";
import { notify } from "./notices";

/** Storage belongs to the origin, so each copy of the app names its own by its folder. */
export const NAMESPACE = `pysolvers ${new URL("./", location.href).pathname}`;

const FORMAT_1 = /^(tab|word lists|quartiles (words|progress|hints)|jigsaw hints|list .*|\w+ draft.*)$/s;

/** The format that brought a record in. Its shape never changes, as an older release may be open beside us. */
export const versionOf = (name: string) => (FORMAT_1.test(name) ? 1 : 2);

export type Area = "localStorage" | "sessionStorage" | "memory";

let warned = false;

export function warnNotSaved(): void {
  if (!warned)
    notify("This browser's storage is blocked or full, so your work lasts only while the page is open.");
  warned = true;
}

/** Asks the browser not to clear our storage to make room. Firefox asks the person, so save it for what is dear. */
export function askForLastingStorage(): void {
  if (!embedded) navigator.storage?.persist?.().catch(() => {});
}

/** A record, as a signal that stays in step with the app's other browser tabs. */
export class Stored<T> {
  private readonly key: string;
  private readonly state: Signal<T>;
  /** The last write failed, so storage is behind this copy. */
  private unsaved = false;

  constructor(
    private readonly name: string,
    initial: T,
    private readonly check: Check,
    private readonly area: Area = "localStorage",
  ) {
    this.key = `${NAMESPACE} ${name}`;
    this.state = signal(this.read() ?? initial);
    addEventListener("storage", ({ key }) => key === this.key && this.refresh());
    // A page that Back brings out of the browser's cache has missed those events.
    addEventListener("pageshow", ({ persisted }) => persisted && this.refresh());
  }

  get value(): T {
    return this.state.value;
  }

  /** Changes the record as it is now in storage, so that no other browser tab's work is overwritten. */
  update(change: (value: T) => T): void {
    this.set(change(this.read() ?? this.state.peek()));
  }

  /** For a record that is one choice, such as a switch. Anything with parts needs `update`. */
  set(value: T): void {
    try {
      // If the write fails, a browser tab's old record must not be taken, on reload, over the address.
      if (this.area === "sessionStorage") sessionStorage.removeItem(this.key);
      if (this.area !== "memory")
        window[this.area].setItem(this.key, JSON.stringify({ version: versionOf(this.name), value }));
      this.unsaved = false;
    } catch {
      this.unsaved = true;
      warnNotSaved();
    }
    this.state.value = value;
  }

  refresh(): void {
    this.state.value = this.read() ?? this.state.peek();
  }

  /** A record that cannot be read is set aside, not thrown away. */
  private read(): T | undefined {
    if (this.area === "memory" || this.unsaved) return undefined;
    try {
      const text = window[this.area].getItem(this.key);
      if (text === null) return undefined;
      const record = parseJson(text);
      const isRecord = objectOf({ version: (found) => found === versionOf(this.name), value: this.check });
      if (isRecord(record)) return (record as { value: T }).value;
      const damage = `The saved record "${this.name}" could not be read, so it starts afresh.`;
      notify(`${damage} The rest is as you left it.`, { lasting: true });
      window[this.area].setItem(`${this.key} (unreadable)`, text);
      window[this.area].removeItem(this.key);
    } catch {
      // Blocked storage is reported when there is something to save.
    }
    return undefined;
  }
}
