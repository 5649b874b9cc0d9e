import { describe, expect, test } from "vitest";
import { device, newSession, openTab } from "./browser";

const LONG = "x".repeat(9000);

async function open(options = {}) {
  const tab = openTab(options);
  const { Draft } = await import("../page/state/draft");
  const { restoreWithFormat1 } = await import("../page/state/format1");
  const draft = new Draft("rack", { spelling: {}, example: { letters: "example" }, settings: ["game"] });
  await restoreWithFormat1(draft);
  return {
    ...tab,
    get draft() {
      tab.focus();
      return draft;
    },
  };
}

type Tab = Awaited<ReturnType<typeof open>>;

async function back(tab: Tab) {
  await tab.draft.goBack();
  return tab.draft.fields.letters;
}

async function recent(tab: Tab) {
  const letters = [];
  for (const entry of tab.draft.own.value) {
    await tab.draft.open(entry);
    letters.push(tab.draft.fields.letters);
  }
  return letters;
}

const nextVisit = async () => (await open()).draft.fields;

describe("one browser tab", () => {
  test("typing is one puzzle, which the next visit opens on", async () => {
    const { draft } = await open();
    for (const letters of ["c", "cm", "cma"]) draft.edit({ letters });
    expect(draft.previous).toBeUndefined();
    expect(await nextVisit()).toEqual({ letters: "cma" });
  });

  test("Clear lasts, and the puzzle is among the recent ones at the next visit", async () => {
    const { draft } = await open();
    draft.edit({ letters: "mine" });
    draft.clear();
    const later = await open();
    expect(later.draft.fields).toEqual({});
    expect(await recent(later)).toEqual(["mine"]);
  });

  test("a replacement can be undone until the next edit", async () => {
    const tab = await open();
    for (const letters of "abc") tab.draft.start({ letters });
    expect([tab.draft.canUndo, await back(tab), tab.draft.canUndo]).toEqual([true, "b", false]);
    tab.draft.start({ letters: "d" });
    tab.draft.edit({ letters: "de" });
    expect(tab.draft.canUndo).toBe(false);
    expect(await recent(tab)).toEqual(["de", "c", "b", "a"]);
  });

  test("links never push out one's own puzzle, and a cleared link can be undone", async () => {
    const tab = await open();
    tab.draft.edit({ letters: "mine" });
    for (let link = 0; link < 30; link++) {
      tab.draft.visit({ letters: `link${link}` });
      tab.draft.clear();
    }
    expect(await nextVisit()).toEqual({ letters: "mine" });
    tab.focus();
    expect([await back(tab), tab.draft.visiting, await back(tab)]).toEqual(["link29", true, "mine"]);
  });

  test("a link becomes one's own when it is edited, but not by a setting", async () => {
    const { draft } = await open();
    draft.visit({ letters: "theirs" });
    draft.edit({ game: "wwf" });
    expect(draft.own.value).toEqual([]);
    draft.edit({ letters: "edited" });
    expect(await nextVisit()).toEqual({ letters: "edited", game: "wwf" });
  });

  test.each([
    [{ game: "wwf" }, {}],
    [{}, { game: "wwf" }],
  ])("settings %o outlast a link with %o", async (mine, theirs) => {
    const { draft } = await open();
    draft.edit({ letters: "mine", ...mine });
    draft.visit({ letters: "theirs", ...theirs });
    expect(draft.fields).toEqual({ letters: "theirs", ...theirs });
    draft.clear();
    expect(draft.fields).toEqual(mine);
  });

  test("long text is in one file, which goes with its puzzle", async () => {
    const tab = await open();
    for (const end of "abc") tab.draft.edit({ letters: LONG + end });
    expect(device.files.size).toBe(1);
    expect(JSON.stringify([...device.storage, ...tab.session]).length).toBeLessThan(1000);
    expect(await nextVisit()).toEqual({ letters: `${LONG}c` });
    for (let count = 0; count < 20; count++) tab.draft.start({ letters: `${count}` });
    expect(device.files.size).toBe(0);
  });

  test("with storage full, everything works while the page is open", async () => {
    const tab = await open();
    tab.draft.edit({ letters: "saved" });
    device.storage.full = true;
    tab.draft.edit({ letters: "unsaved" });
    tab.draft.showExample();
    expect(await back(tab)).toBe("unsaved");
  });

  test("an embed neither reads nor writes", async () => {
    (await open()).draft.edit({ letters: "mine", game: "wwf" });
    const before = [...device.storage];
    const embed = await open({ embedded: true });
    expect(embed.draft.fields).toEqual({});
    embed.draft.edit({ letters: "other" });
    expect([...device.storage, ...embed.session]).toEqual(before);
  });
});

describe("two browser tabs", () => {
  async function twoOn(letters: string) {
    const first = await open();
    first.draft.edit({ letters });
    return [first, await open()];
  }

  test("Back to mine finds what the other tab has done since", async () => {
    const [first, second] = await twoOn("begun");
    second.draft.visit({ letters: "theirs" });
    first.draft.edit({ letters: "finished" });
    expect(await back(second)).toBe("finished");
    expect(await nextVisit()).toEqual({ letters: "finished" });
  });

  test("a tab that has only opened a puzzle follows it", async () => {
    const [first, second] = await twoOn("begun");
    first.draft.edit({ letters: "finished" });
    second.hear();
    expect(second.draft.fields.letters).toBe("finished");
  });

  test.each([
    ["an edit", (tab: Tab) => tab.draft.edit({ letters: "stale" })],
    ["erasing", (tab: Tab) => tab.draft.edit({ letters: "" })],
    ["Clear", (tab: Tab) => tab.draft.clear()],
    ["a setting", (tab: Tab) => tab.draft.edit({ game: "wwf" })],
  ])("%s in a stale tab loses nothing", async (_, act) => {
    const [first, second] = await twoOn("begun");
    first.draft.edit({ letters: "finished" });
    act(second);
    expect((await open()).draft.own.value.map(({ fields }) => fields)).toContainEqual({
      letters: "finished",
    });
  });

  test("a puzzle that was typed over elsewhere can still be come back to", async () => {
    const [first, second] = await twoOn("first");
    second.draft.edit({ letters: "second" });
    first.hear();
    first.draft.showExample();
    expect(await back(first)).toBe("first");
    expect(await recent(first)).toEqual(["first", "second"]);
  });

  test.each([
    ["start", ""],
    ["start", LONG],
    ["visit", ""],
    ["visit", LONG],
  ] as const)("each reloads on its own puzzle (%s, case %#)", async (how, text) => {
    const tabs = await twoOn("begun");
    for (const [at, tab] of tabs.entries()) tab.draft[how]({ letters: text + at });
    for (const [at, { session }] of tabs.entries()) {
      const { draft } = await open({ session });
      expect([draft.fields.letters, draft.visiting]).toEqual([text + at, how === "visit"]);
    }
  });
});

describe("format 1", () => {
  const old = (fields: object, earlier: object[] = [], borrowed = false) => ({ fields, earlier, borrowed });

  test("its puzzles and settings are taken in once, and its record is left", async () => {
    const record = old({ letters: "now", game: "wwf" }, [{ letters: 7 }, { letters: "oldest" }]);
    device.storage.put("rack draft", record);
    device.files.set("rack draft 7", { version: 1, value: LONG });
    (await open()).draft.edit({ letters: "edited" });
    const tab = await open();
    expect(await recent(tab)).toEqual(["edited", LONG, "oldest"]);
    tab.draft.clear();
    expect(tab.draft.fields).toEqual({ game: "wwf" });
    expect(device.storage.record("rack draft")).toEqual({ version: 1, value: record });
  });

  test("a reload while a large puzzle is being copied loses nothing", async () => {
    const session = newSession();
    device.storage.put("rack draft", old({ letters: 7 }));
    device.files.set("rack draft 7", { version: 1, value: LONG });
    device.writesHang = true;
    await Promise.race([open({ session }), new Promise((resolve) => setTimeout(resolve, 200))]);
    device.writesHang = false;
    const { draft } = await open({ session });
    expect([draft.fields.letters === LONG, draft.own.value.length]).toEqual([true, 1]);
  });

  test("what a tab on that release saves later is added", async () => {
    device.storage.put("rack draft", old({ letters: "begun" }));
    (await open()).draft.edit({ letters: "new" });
    device.storage.put("rack draft", old({ letters: "old" }));
    const tab = await open();
    expect([tab.draft.fields.letters, await back(tab)]).toEqual(["old", "new"]);
  });

  test("a tab that reloads into this release stays on its link", async () => {
    const session = newSession();
    device.storage.put("rack draft", old({ letters: "mine" }));
    session.put("rack draft", old({ letters: "theirs" }, [{ letters: "mine" }], true));
    const tab = await open({ session });
    expect([tab.draft.fields.letters, tab.draft.visiting, await back(tab)]).toEqual(["theirs", true, "mine"]);
    expect(tab.draft.previous).toBeUndefined();
  });
});
