/** Getting text out of the page. */

import { notify } from "../state/notices";

export const counted = (count: number, noun: string) =>
  `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${noun}${count === 1 ? "" : "s"}`;

/** The clipboard is closed to a plain LAN address, and to Safari after a wait. One more tap opens it. */
export async function copy(text: string, what: string): Promise<void> {
  const copied = () => notify(`${what} copied.`);
  const onTap = () => {
    const fill = (event: ClipboardEvent) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill, { once: true });
    if (document.execCommand("copy")) copied();
    else navigator.clipboard?.writeText(text).then(copied);
    document.removeEventListener("copy", fill);
  };
  try {
    await navigator.clipboard.writeText(text);
    copied();
  } catch {
    notify(`${what} is ready.`, { action: { label: "Copy", run: onTap } });
  }
}

export function saveAs(name: string, text: string, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
