/** Checks on JSON that comes from storage or a link, and so may hold anything. */

export type Check = (value: unknown) => boolean;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isText: Check = (value) => typeof value === "string";
export const isFlag: Check = (value) => typeof value === "boolean";
export const isNumber: Check = (value) => typeof value === "number";
export const optional = (check: Check) => (value: unknown) => value == null || check(value);
export const listOf = (item: Check) => (value: unknown) => Array.isArray(value) && value.every(item);
export const mapOf = (item: Check) => (value: unknown) => isObject(value) && Object.values(value).every(item);
export const objectOf = (checks: Record<string, Check>) => (value: unknown) =>
  isObject(value) && Object.entries(checks).every(([name, check]) => check(value[name]));

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
