/**
 * A tap often changes what is under the finger, so that the second half of a double tap would do something else.
 * After each tap on a control, an unseen cover lies on that spot for a moment. Controls that are meant for rapid
 * taps, such as zoom, go without: they or an ancestor have `data-repeats`.
 */

/** Just under the half second in which systems take two clicks for a double click. */
const COVERED_MS = 450;

/** A sheet counts only when it is itself what was tapped, which means its backdrop. */
function isControl(node: Element, depth: number): boolean {
  if (node instanceof HTMLLabelElement)
    return !!node.querySelector("[type=checkbox], [type=radio], [type=file]");
  return node.matches(depth ? "button, summary" : "button, summary, dialog");
}

export function guardAgainstDoubleTaps(): void {
  const cover = Object.assign(document.createElement("div"), { className: "tap-cover" });
  cover.onmousedown = (event) => event.preventDefault();
  cover.onclick = (event) => event.stopPropagation();
  let until = 0;

  // Whatever is outside an open sheet takes no taps, so the cover follows sheets as they open and close.
  function place() {
    if (performance.now() >= until) return cover.remove();
    const parent = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
    if (cover.parentNode !== parent) parent.append(cover);
    requestAnimationFrame(place);
  }

  addEventListener("click", (event) => {
    // The path is as it was at the tap, though the control may have left the page since.
    const path = event.composedPath().filter((node) => node instanceof Element);
    const byKeyboard = event.detail === 0;
    if (byKeyboard || !path.some(isControl) || path.some((node) => node.hasAttribute("data-repeats"))) return;
    Object.assign(cover.style, { left: `${event.clientX}px`, top: `${event.clientY}px` });
    until = performance.now() + COVERED_MS;
    place();
  });

  // A held Enter is the keyboard's double tap, since the focus moves on when a button goes.
  addEventListener("keydown", (event) => {
    const once = (event.target as Element).matches?.("button:not([data-repeats], [data-repeats] *)");
    if (event.repeat && event.key === "Enter" && once) event.preventDefault();
  });
}
