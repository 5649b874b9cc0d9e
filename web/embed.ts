/** The embed script: puts a frame that sizes itself where its own tag is, and touches nothing else. */

const script = document.currentScript as HTMLScriptElement;
const { puzzle = "", theme = "auto" } = script.dataset;
const link = puzzle.slice(puzzle.indexOf("#") + 1);

const address = new URL("index.html", script.src);
address.search = new URLSearchParams({ theme, only: link.split("?")[0], fit: "1" }).toString();
address.hash = link;

const frame = document.createElement("iframe");
frame.src = address.href;
frame.title = "Puzzle solver";
frame.allow = "clipboard-read; clipboard-write";
frame.style.cssText =
  "display:block;box-sizing:content-box;width:100%;height:480px;border:0;border-radius:14px";

addEventListener("message", ({ source, data }) => {
  if (source === frame.contentWindow && Number.isFinite(data?.pysolversHeight)) {
    frame.style.height = `${data.pysolversHeight}px`;
  }
});

if (!script.closest("head")) script.after(frame);
else if (document.body) document.body.append(frame);
else addEventListener("DOMContentLoaded", () => document.body.append(frame));

export {};
