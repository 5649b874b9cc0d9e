import { expect, test, vi } from "vitest";
import { letterOf } from "../page/jigsaw/photos/pages";
import {
  anotherFits,
  doesNotFit,
  fits,
  progressOf,
  type Step,
  stillHolds,
} from "../page/jigsaw/photos/progress";
import { device, openTab } from "./browser";

function step(name: string, ...beside: string[]): Step {
  const joins = beside.map((other) => ({
    id: `${other}>${name}`,
    name: other,
    side: "left" as const,
    sure: true,
    others: [],
  }));
  return { name, joins, island: 0, row: 0, column: 0, turn: 0, sure: true, done: false, message: "" };
}

const STEPS = [step("a"), step("b", "a"), step("c", "a", "b"), step("x"), step("y", "x")];

test("each reply that fits leads to the next step, through the first piece of every part", () => {
  const replies = STEPS.map(fits);
  const names = [0, 1, 2, 3, 4, 5].map((count) => progressOf(STEPS, replies.slice(0, count)).next?.name);
  expect(names).toEqual(["a", "b", "c", "x", "y", undefined]);
});

test("a part is begun again when its first join does not fit, since it may now start elsewhere", () => {
  expect(progressOf(STEPS, [fits(STEPS[0]), doesNotFit(STEPS[1])]).next?.name).toBe("a");
});

test("a layout holds while its own joins are confirmed, and no longer", () => {
  const asked = { confirm: ["a>b"], forbid: [] };
  const holds = (confirm: string[], forbid: string[] = []) => stillHolds(asked, STEPS, { confirm, forbid });
  expect([holds(["a>b"]), holds(["a>b", "a>c", "b>c"])]).toEqual([true, true]);
  expect([holds([]), holds(["a>b", "a>y"]), holds(["a>b"], ["a>c"])]).toEqual([false, false, false]);
});

test("a candidate takes a guess's place, or is itself ruled out", () => {
  const other = { id: "a>y", name: "y" };
  expect(anotherFits(STEPS[1], other)).toEqual({ confirm: ["a>y"], forbid: ["a>b"] });
  expect(doesNotFit(STEPS[1], other)).toEqual({ confirm: [], forbid: ["a>y"] });
});

test("photographs are lettered as Python letters them", () => {
  expect([0, 25, 26, 99].map(letterOf)).toEqual(["A", "Z", "AA", "CV"]);
});

async function open(options = {}) {
  const tab = openTab(options);
  vi.stubGlobal("document", { querySelector: () => null });
  const { draft } = await import("../page/jigsaw/puzzle");
  const album = await import("../page/jigsaw/photos/album");
  const store = await import("../page/jigsaw/photos/store");
  await draft.restore();
  async function start(...pictures: string[]) {
    for (const id of pictures)
      await store.savePhotograph(
        { id, description: id, width: 1, height: 1, pieces: [], problems: [] },
        new ArrayBuffer(1),
      );
    draft.start(album.fieldsOf({ pictures, backs: false, replies: [] }));
  }
  return { ...tab, ...album, ...store, ...(await import("../page/jigsaw/photos/changes")), draft, start };
}

const storedIds = () =>
  [...device.files.keys()].flatMap((name) => /^photograph (\S+)$/.exec(name)?.[1] ?? []);

test("photographs go once their puzzle has left the recent ones, unless they are new", async () => {
  const tab = await open();
  const fresh = tab.newId();
  await tab.start("1-old", fresh);
  await tab.start("2-long");
  tab.editAlbum({ replies: [{ confirm: ["x".repeat(9000)], forbid: [] }] });
  for (let count = 0; count < 11; count++) tab.draft.start({ pieces: `${count}` });
  await tab.deleteLeftovers();
  expect(storedIds()).toEqual([fresh, "2-long"]);
  expect(device.files.has("photograph 1-old pixels")).toBe(false);
});

test("one photograph stays for another browser tab's version, and deleting the puzzle takes both", async () => {
  const first = await open();
  await first.start("1-a", "2-b");
  const second = await open();
  second.editAlbum({ backs: true });
  first.focus();
  await first.removePhotograph("2-b");
  expect([first.draft.own.value.length, storedIds()]).toEqual([2, ["1-a", "2-b"]]);
  await first.deleteAlbum();
  expect([first.draft.own.value, storedIds()]).toEqual([[], []]);
});

test("an embed stores no photographs, and deletes none of the app's", async () => {
  await (await open()).start("1-mine");
  const embed = await open({ embedded: true });
  await embed.start("2-embedded");
  await embed.deleteLeftovers();
  expect(storedIds()).toEqual(["1-mine"]);
  expect(await embed.loadPixels("2-embedded")).toBeDefined();
});
