/** Large buffers, in the page and in the worker. */

/**
 * Frees a buffer's memory now, by sending it to nobody, and leaves it empty. The garbage collector lets several
 * pictures' worth pile up. `transfer(0)` is no substitute: Chromium still holds a buffer that it handed out.
 */
export function discard(buffer?: ArrayBuffer): void {
  if (!buffer?.byteLength) return;
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.postMessage(null, [buffer]);
  port1.close();
}
