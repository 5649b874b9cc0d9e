/** Where the page is running: by itself, or in a frame on someone's site. */

const options = new URLSearchParams(location.search);

export const embedded = window.parent !== window;

/** The one puzzle that an embed shows, if it is not the whole app. */
export const only = options.get("only")?.toLowerCase();

/** The app's own address. */
export const home = new URL("./", location.href).href;

export function applyTheme(): void {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const chosen = options.get("theme") ?? "";
  const apply = () => {
    const auto = dark.matches ? "dark" : "light";
    document.documentElement.dataset.theme = ["light", "dark"].includes(chosen) ? chosen : auto;
  };
  dark.onchange = apply;
  apply();
  document.documentElement.classList.toggle("embedded", embedded);
}

/** Tells embed.js how tall the page is. */
export function reportHeight(): void {
  if (!options.has("fit")) return;
  const { body } = document;
  new ResizeObserver(() => {
    parent.postMessage({ pysolversHeight: Math.ceil(body.getBoundingClientRect().height) }, "*");
  }).observe(body);
}

/** How much of an embed's frame lies below the reader's screen. Only an observer can see that across sites. */
export function measureBelowScreen(callback: (pixels: number) => void): void {
  const observer = new IntersectionObserver(([{ isIntersecting, intersectionRect, boundingClientRect }]) => {
    observer.disconnect();
    const cutOff = isIntersecting && intersectionRect.bottom < boundingClientRect.bottom;
    callback(cutOff ? innerHeight - intersectionRect.bottom : 0);
  });
  observer.observe(document.body);
}

export function whenTouched(callback: () => void): void {
  for (const type of ["pointerdown", "click", "focusin", "input", "drop"]) {
    addEventListener(type, callback, { once: true, capture: true });
  }
}

/** Calls back when a reader scrolls to the embed. */
export function whenSeen(callback: () => void): void {
  new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && callback()).observe(
    document.body,
  );
}
