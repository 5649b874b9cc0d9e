/** The jigsaw on screen. */

import { JIGSAW_SPELLING } from "../../generated/requests";
import { Draft } from "../state/draft";

const EXAMPLE = `fig -4 -11 -5 15
apple 0 0 1 -10
lime 9 -17 0 0
date 3 0 0 -13
kiwi 8 -16 -9 0
cherry 2 0 -3 12
honey 6 13 0 17
jam -7 -15 -8 0
grape 5 -12 -6 16
berry -1 0 -2 11
ice 0 14 7 0
elder 0 10 4 -14`;

export const draft = new Draft("jigsaw", { spelling: JIGSAW_SPELLING, example: { pieces: EXAMPLE } });
