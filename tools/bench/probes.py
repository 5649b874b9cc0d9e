"""Ways to watch the built page from outside, with nothing added to it for the purpose."""

from playwright.sync_api import Page

from tools.host import Host

TYPE_AND_WAIT = """async ([name, values, painted]) => {
  const main = document.querySelector("main"), times = [];
  const input = [...main.querySelectorAll(`[name=${name}]`)].pop();
  for (const value of values) {
    const start = performance.now();
    input.value = value;
    input.dispatchEvent(new Event("input"));
    await new Promise(done => {
      const watcher = new MutationObserver(() =>
        /done|error/.test(main.dataset.state) && done(watcher.disconnect()));
      watcher.observe(main, {attributeFilter: ["data-state"]});
    });
    if (painted) await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
    times.push((performance.now() - start) / 1000);
  }
  return times;
}"""
"""Types each value in turn, and gives the seconds from each to its answer."""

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
