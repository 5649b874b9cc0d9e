import { expect, test } from "vitest";
import { isText, listOf } from "../page/state/checks";
import { device, openTab } from "./browser";

async function open(name = "notes") {
  const tab = openTab();
  const { Stored } = await import("../page/state/storage");
  const { notices } = await import("../page/state/notices");
  const lists = await import("../page/state/wordLists");
  const record = new Stored<string[]>(name, [], listOf(isText));
  return { ...tab, record, notices, lists, add: (text: string) => record.update((all) => [...all, text]) };
}

test("a tab that has not heard of another's write still keeps it", async () => {
  const [first, second] = [await open(), await open()];
  first.add("a");
  second.add("b");
  expect([first.record.value, second.record.value]).toEqual([["a"], ["a", "b"]]);
  first.hear();
  expect(first.record.value).toEqual(["a", "b"]);
});

test("a record that cannot be read is reported and set aside", async () => {
  device.storage.put("notes", [5], 2);
  const { record, notices } = await open();
  expect(record.value).toEqual([]);
  expect(notices.value[0].text).toContain("could not be read");
  expect(device.storage.record("notes (unreadable)").value).toEqual([5]);
});

test("what full storage refused is written once there is room", async () => {
  const { add, notices } = await open();
  add("a");
  device.storage.full = true;
  add("b");
  expect(notices.value[0].text).toContain("blocked or full");
  device.storage.full = false;
  add("c");
  expect(device.storage.record("notes").value).toEqual(["a", "b", "c"]);
});

test.each([
  ["quartiles words", 1],
  ["board corrections", 2],
])("%s is written as format %i, since format 1's release discards any other", async (name, version) => {
  (await open(name)).add("a");
  expect(device.storage.record(name).version).toBe(version);
});

test("a word list loaded again under its name, or removed, changes in every tab", async () => {
  const [first, second] = [await open(), await open()];
  for (const size of [1, 2]) {
    await first.lists.saveList({ name: "club", bytes: new ArrayBuffer(size) });
    second.hear();
    const list = await second.lists.openList("club");
    expect(list?.bytes.byteLength).toBe(size);
    expect(await second.lists.openList("club")).toBe(list);
  }
  await first.lists.removeList("club");
  second.hear();
  expect(await second.lists.openList("club")).toBeUndefined();
});
