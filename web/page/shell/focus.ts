/** When the button that has the focus is removed or disabled, the nearest one takes it, and not the page's top. */

const BUTTONS = "button:enabled, summary, [type=checkbox]";
const OUT_OF_SIGHT = "details:not([open]) > :not(summary) *, [hidden] *";

/** An element that held the focused button, and how many buttons came before that one in it. */
type Place = { within: Element; at: number };

const buttonsIn = (within: Element) =>
  [...within.querySelectorAll<HTMLElement>(BUTTONS)].filter((button) => !button.matches(OUT_OF_SIGHT));

function placesOf(button: HTMLElement): Place[] {
  const places = [];
  for (let within = button.parentElement; within; within = within.parentElement)
    places.push({ within, at: buttonsIn(within).indexOf(button) });
  return places;
}

/** In a list whose row has gone, this is the same button of the row that took its place. */
function successor(places: Place[]): HTMLElement | undefined {
  for (const { within, at } of places) {
    const buttons = buttonsIn(within);
    if (within.isConnected && buttons.length) return buttons[Math.min(at, buttons.length - 1)];
  }
}

export function keepFocus(root: HTMLElement): void {
  let held: { button: HTMLElement; places: Place[] } | undefined;
  const observer = new MutationObserver(() => {
    if (!held || (held.button.isConnected && !held.button.matches(":disabled"))) return;
    const dropped = [document.body, held.button].includes(document.activeElement as HTMLElement);
    const { places } = held;
    release();
    if (dropped && document.hasFocus()) successor(places)?.focus({ preventScroll: true });
  });

  function release() {
    held = undefined;
    observer.disconnect();
  }

  function hold({ target }: Event) {
    const button = (target as Element).closest<HTMLElement>(BUTTONS);
    if (!button) return release();
    held = { button, places: placesOf(button) };
    observer.observe(root, { childList: true, subtree: true, attributeFilter: ["disabled"] });
  }

  root.addEventListener("focusin", hold);
  root.addEventListener("click", hold, { capture: true });
}
