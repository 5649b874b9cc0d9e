/** A few pieces, as a still picture. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Rows } from "../assembly";
import { type Look, picture } from "../drawing";

/** With no label, it only illustrates what is said beside it. */
export function Picture({ rows, look, label }: { rows: Rows; look: Look; label?: string }) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => frame.current?.replaceChildren(picture(rows, [], look)), [rows]);
  return (
    <div
      ref={frame}
      class="picture"
      role="img"
      aria-label={label}
      aria-hidden={!label}
      style={{ "--columns": rows[0].length }}
    />
  );
}
