import { expect, test, vi } from "vitest";
import type { Job } from "../page/solver/python";
import { openTab } from "./browser";

const settled = () => new Promise((resolve) => setTimeout(resolve, 5));

/** A query whose Python is a list of the jobs that it was sent, and has not been told to drop. */
async function open() {
  openTab();
  const jobs = new Map<number, Job>();
  let lastId = 0;
  vi.doMock("../page/solver/python", () => ({
    submit: (job: Job) => jobs.set(++lastId, job) && lastId,
    drop: (id: number) => jobs.delete(id),
  }));
  const { Query } = await import("../page/solver/query");
  const { saveList } = await import("../page/state/wordLists");
  const sent = async () => {
    await settled();
    return [...jobs.values()];
  };
  return { query: new Query("rack"), sent, saveList };
}

test("a newer request supersedes an older one, sent or waiting", async () => {
  const { query, sent } = await open();
  const asked = [
    query.ask({ letters: "a" }),
    query.ask({ letters: "ab" }, { waitMs: 1 }),
    query.ask({ letters: "abc" }),
  ];
  const jobs = await sent();
  expect(jobs.map(({ request }) => JSON.parse(request))).toEqual([{ puzzle: "rack", letters: "abc" }]);
  jobs[0].onResponse({ total: 3 }, true);
  expect(await Promise.all(asked)).toEqual([undefined, undefined, { total: 3 }]);
});

test("the last response stays, marked stale, until the next one", async () => {
  const { query, sent } = await open();
  query.ask({ letters: "a" });
  (await sent())[0].onResponse({ total: 1 }, true);
  query.ask({ letters: "ab" });
  const [job] = await sent();
  expect(query.answer).toEqual({ state: "working", response: { total: 1 }, stale: true });
  job.onResponse({ total: 2 }, false);
  expect(query.answer).toEqual({ state: "working", response: { total: 2 } });
});

test("a refusal is a problem, and no response", async () => {
  const { query, sent } = await open();
  const asked = query.ask({ letters: "4" });
  (await sent())[0].onResponse({ error: "No.", field: "letters" }, true);
  expect(await asked).toBeUndefined();
  expect(query.answer).toEqual({ state: "error", problem: { error: "No.", field: "letters" } });
});

test("after a crash, Retry answers the first caller", async () => {
  const { query, sent } = await open();
  const asked = query.ask({ letters: "a" });
  (await sent())[0].onFailure("crash");
  query.answer.problem?.retry?.();
  (await sent())[0].onResponse({ total: 1 }, true);
  expect(await asked).toEqual({ total: 1 });
});

test("the word list goes with the other files, and a new one outdates the answer", async () => {
  const { query, sent, saveList } = await open();
  const [list, ...files] = ["club", "one.jpg", "two.jpg"].map((name) => ({
    name,
    bytes: new ArrayBuffer(1),
  }));
  const request = { letters: "a", word_list: "club" };
  await query.ask(request);
  expect(query.answer.problem?.error).toContain("not on this device");
  await saveList(list);
  expect(query.isAbout(request)).toBe(false);
  query.ask(request, { files });
  expect((await sent())[0].files).toEqual([...files, list]);
  expect(query.isAbout({ ...request })).toBe(true);
});

test("a request that is only respelled is not asked again", async () => {
  const { query, sent } = await open();
  query.ask({ letters: "A B" });
  const [job] = await sent();
  query.respell({ letters: "ab" });
  expect([query.isAbout({ letters: "ab" }), query.isAbout({ letters: "A B" })]).toEqual([true, false]);
  expect(await sent()).toEqual([job]);
});
