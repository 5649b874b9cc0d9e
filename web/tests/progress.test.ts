import { expect, test } from "vitest";
import { openTab } from "./browser";

const TODAY = "azz th ss tru ref fu ra nih cro mat wo sh re rds tic il lly zz is ment".split(" ");
const TOMORROW = "re th is ment ab ing er con pro ly ous de un ter ca lo mi pa ne so".split(" ");

const withTiles = (changes: Record<number, string>) => TODAY.map((tile, at) => changes[at] ?? tile);

async function open() {
  openTab();
  const { changeProgress, progressOn } = await import("../page/quartiles/progress");
  return {
    tick: (tiles: string[], word: string) =>
      changeProgress(tiles, (now) => ({ ticked: [...now.ticked, word] })),
    ticked: (tiles: string[]) => progressOn(tiles).ticked,
  };
}

test.each([
  ["a shuffle", [...TODAY].reverse()],
  ["an empty tile", withTiles({ 3: "" })],
  ["five typos", withTiles({ 0: "a", 1: "b", 2: "c", 3: "d", 4: "e" })],
  ["half a board", TODAY.slice(0, 10)],
  ["one row, with a typo", withTiles({ 0: "a" }).slice(0, 4)],
])("ticks made with %s are the finished board's, and not the next day's", async (_, tiles) => {
  const { tick, ticked } = await open();
  tick(tiles, "first");
  tick(TODAY, "second");
  expect(ticked(TODAY)).toEqual(["first", "second"]);
  expect(ticked(TOMORROW)).toEqual([]);
});

test("a tick while the next day's board is being typed takes nothing from today's", async () => {
  const { tick, ticked } = await open();
  tick(TODAY, "today");
  tick(TOMORROW.slice(0, 5), "tomorrow");
  expect([ticked(TODAY), ticked(TOMORROW)]).toEqual([["today"], ["tomorrow"]]);
});

test("two browser tabs' ticks add up", async () => {
  const [first, second] = [await open(), await open()];
  first.tick(TODAY, "first");
  second.tick(TODAY, "second");
  expect(second.ticked(TODAY)).toEqual(["first", "second"]);
});
