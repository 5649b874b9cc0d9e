/** The sides that may be mistyped, each a way to its line. */

import { Fold } from "../../widgets/controls";
import { counted } from "../../widgets/output";
import type { Assembly } from "../assembly";
import { goToLine } from "./PiecesText";

/** The two sides of one join. The others are less likely, and would push the board off the screen. */
const UNFOLDED = 2;

export function Repairs({ repairs }: Pick<Assembly, "repairs">) {
  const buttons = repairs.map(({ name, line, side, value, to }) => (
    <button key={`${name} ${side} ${to}`} type="button" class="repair" onClick={() => goToLine(line)}>
      Line {line}, {name}: is the {side} side {to}, not {value}?
    </button>
  ));
  const others = buttons.slice(UNFOLDED);
  return (
    <>
      {buttons.slice(0, UNFOLDED)}
      {others.length > 0 && <Fold title={counted(others.length, "other possible slip")}>{others}</Fold>}
    </>
  );
}
