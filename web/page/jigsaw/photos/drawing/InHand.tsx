/** One piece, close up. */

import type { Cutout } from "./pixels";

interface Props {
  cutout?: Cutout;
  /** It is seen to turn by this many degrees clockwise, from how it lies. */
  turn?: number;
  /** It is first seen to be turned over. */
  backs?: boolean;
}

export function InHand({ cutout, turn, backs }: Props) {
  const style = turn === undefined ? {} : { "--turn": `${turn}deg`, "--mirror": backs ? -1 : 1 };
  return (
    <div class="in-hand">
      {cutout && (
        <img
          key={cutout.href}
          src={cutout.href}
          alt=""
          class={turn === undefined ? "" : "turning"}
          style={style}
        />
      )}
    </div>
  );
}
