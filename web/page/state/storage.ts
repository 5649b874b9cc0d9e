/**
 * Small records in web storage, each `{version, value}`. Storage may be blocked, full or damaged,
 * and none of those may stop a solve.
 */

import { notify } from "./notices";
import { Store } from "./store";

export const VERSION = 1;

/** Storage belongs to the origin, so each copy of the app names its own by its folder. */
export const NAMESPACE = `pysolvers ${new URL("./", location.href).pathname}`;

type Area = "localStorage" | "sessionStorage";
type Shape = (value: unknown) => boolean;

export const isText: Shape = (value) => typeof value === "string";
export const isFlag: Shape = (value) => typeof value === "boolean";
export const isNumber: Shape = (value) => typeof value === "number";
const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
export const listOf = (item: Shape) => (value: unknown) => Array.isArray(value) && value.every(item);
export const mapOf = (item: Shape) => (value: unknown) => isObject(value) && Object.values(value).every(item);
export const objectOf = (shapes: Record<string, Shape>) => (value: unknown) =>
  isObject(value) && Object.entries(shapes).every(([name, shape]) => shape(value[name]));

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

let warned = false;

export function warnNotKept(): void {
  if (!warned)
    notify("This browser's storage is blocked or full, so your work lasts only while the page is open.");
  warned = true;
}

/** A record that cannot be read is set aside, not thrown away. */
export function load<T>(name: string, shape: Shape, area: Area = "localStorage"): T | undefined {
  const key = `${NAMESPACE} ${name}`;
  try {
    const text = window[area].getItem(key);
    if (text === null) return undefined;
    const record = parseJson(text);
    if (isObject(record) && record.version === VERSION && shape(record.value)) return record.value as T;
    notify(`The saved record "${name}" could not be read, so it starts afresh. The rest is as you left it.`, {
      lasting: true,
    });
    window[area].setItem(`${key} (unreadable)`, text);
    window[area].removeItem(key);
  } catch {
    // Blocked storage is reported when there is something to keep.
  }
  return undefined;
}

export function save(name: string, value: unknown, area: Area = "localStorage"): void {
  try {
    // A browser tab's record that is out of date would be taken, on reload, over the address.
    if (area === "sessionStorage") sessionStorage.removeItem(`${NAMESPACE} ${name}`);
    window[area].setItem(`${NAMESPACE} ${name}`, JSON.stringify({ version: VERSION, value }));
  } catch {
    warnNotKept();
  }
}

/** A store that is kept on the device, and in step with the app's other tabs. */
export function stored<T>(name: string, initial: T, shape: Shape): Store<T> {
  const store = new Store(load<T>(name, shape) ?? initial);
  let fromElsewhere: T | undefined;
  store.watch((value) => value !== fromElsewhere && save(name, value));
  addEventListener("storage", ({ key }) => {
    if (key !== `${NAMESPACE} ${name}`) return;
    fromElsewhere = load<T>(name, shape);
    if (fromElsewhere !== undefined) store.set(fromElsewhere);
  });
  return store;
}
