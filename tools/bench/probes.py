"""Ways to watch the built page from outside, with nothing added to it for the purpose."""

from playwright.sync_api import Page

from tools.host import Host

TYPE_AND_WAIT = """async ([name, values, asAPerson]) => {
  const main = document.querySelector("main"), times = [];
  const input = [...main.querySelectorAll(`[name=${name}]`)].pop();
  for (const value of values) {
    if (asAPerson) await new Promise(done => setTimeout(done, 150));
    const start = performance.now();
    input.value = value;
    input.dispatchEvent(new Event("input"));
    await new Promise(done => {
      const watcher = new MutationObserver(() =>
        /done|error/.test(main.dataset.state) && done(watcher.disconnect()));
      watcher.observe(main, {attributeFilter: ["data-state"]});
    });
    if (asAPerson) await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
    times.push((performance.now() - start) / 1000);
  }
  return times;
}"""
"""Types each value in turn, and gives the seconds from each to its answer.

A person pauses between keys, and waits for the answer to be painted."""

_KEEP_MEMORY = b"""const instantiate_ = WebAssembly.instantiate;
WebAssembly.instantiate = async (...all) => {
  const made = await instantiate_(...all);
  self.memory ??= made.exports?.memory;
  return made;
};"""


def watch_memory(host: Host) -> None:
    """Serve the worker with a first line that keeps hold of Python's memory."""
    host.tamper = lambda path, reply: (
        reply._replace(body=_KEEP_MEMORY + reply.body) if "/worker-" in path else reply
    )


def worker_megabytes(page: Page) -> float:
    """The size of Python's memory, which grows and never shrinks."""
    return float(page.workers[-1].evaluate("memory.buffer.byteLength")) / 1e6


WATCH_PAGE = """
window.longestTask = 0;
new PerformanceObserver(tasks => {
  for (const {duration} of tasks.getEntries()) longestTask = Math.max(longestTask, duration / 1000);
}).observe({type: "longtask"});
window.firstWord = new Promise(done => {
  const watcher = new MutationObserver(() => {
    if (!document.querySelector("[data-word]")) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() / 1000)));
  });
  watcher.observe(document, {childList: true, subtree: true});
});"""
"""Keeps `firstWord` and `longestTask`, in seconds. Browsers report no task under 50 ms, so that stays 0."""

RACE = """async ([script, requests]) => {
  const worker = new Worker(script, {type: "module"});
  const ask = (request) => new Promise(done => {
    worker.onmessage = ({data}) => data.done && done(JSON.parse(data.response));
    worker.postMessage({type: "ask", id: 1, request: JSON.stringify(request), files: []});
  });
  const time = async (solve) => {
    const times = [];
    for (const request of requests) {
      const start = performance.now();
      await solve(request);
      times.push((performance.now() - start) / 1000);
    }
    return times.slice(times.length / 2);
  };
  const times = [await time(ask), await time(rivals[requests[0].puzzle])];
  worker.terminate();
  return times;
}"""
"""The seconds from each request to its response, ours and JavaScript's. The first half is a warm-up."""
